<!-- @component One child at a glance. It has no figure by which to rank them against another. -->
<script lang="ts">
  import type { ChildCard } from '../../api/dashboard';
  import type { Tactic } from '../../play/message';
  import { advice, overview, tactics } from '../../text/dashboard';
  import Button from '../../ui/Button.svelte';
  import ChildHeading from './ChildHeading.svelte';
  import TacticMark from './TacticMark.svelte';

  let { card }: { card: ChildCard } = $props();
</script>

<article class="card">
  <ChildHeading child={card.child} detail={overview.played(card.played_this_week)} />
  <div>
    <h3 class="hint">{overview.tacticsUsed}</h3>
    <ul>
      {#each Object.keys(tactics) as Tactic[] as tactic (tactic)}
        {const used = $derived(card.tactics.includes(tactic))}
        <li>
          <TacticMark {tactic} faint={!used} />
          {tactics[tactic].name}
          {#if !used}<span class="visually-hidden">{overview.notYet}</span>{/if}
        </li>
      {/each}
    </ul>
  </div>
  <p>{advice(card.child.name, card.advice)}</p>
  <Button icon="chart" label={overview.learning} href="/parents/children/{card.child.id}" />
</article>

<style>
  article {
    display: grid;
    grid-template: auto auto 1fr auto / minmax(0, 1fr);
    gap: 12px;
  }

  ul {
    display: flex;
    margin: 8px 0 0;
    padding: 0;
  }

  li {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    gap: 3px;
    font-size: 0.8rem;
    line-height: 1.1;
    text-align: center;
  }
</style>
