<!-- @component The end of a game: a crown for who won, a star for everyone else, and a rematch. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { rematch } from '../../api/games';
  import type { View } from '../../api/types';
  import Question from '../../play/Question.svelte';
  import { router } from '../../router.svelte';
  import { sounds } from '../../sound/sounds.svelte';
  import { app } from '../../text/app';
  import { finale } from '../../text/game';
  import Button from '../../ui/Button.svelte';
  import { Errand } from '../../ui/errand.svelte';
  import Mishap from '../../ui/Mishap.svelte';
  import Podium from './Podium.svelte';
  import { verdictOf } from './prompt';

  let { view, readAloud }: { view: View; readAloud: boolean } = $props();

  const errand = new Errand();
  /** The fanfare can be closed, to look at the last table. */
  let fanfare = $state(true);

  const again = () => errand.run(async () => router.go(`/games/${(await rematch(view)).id}`));

  onMount(() => {
    if (view.winners.length) sounds.play('finale');
  });
</script>

{#snippet onward(big: boolean)}
  {#if view.you !== null}
    <Button icon="again" label={finale.again} tone="go" {big} onclick={again} />
  {/if}
  <Button icon="home" label={app.home} {big} href="/" />
  <Mishap {errand} />
{/snippet}

{#if fanfare}
  <Question title={verdictOf(view)} {readAloud} onclose={() => (fanfare = false)}>
    {#snippet picture()}<Podium {view} />{/snippet}
    <p>{finale.why[view.ending ?? 'abandoned']}</p>
    {@render onward(innerHeight > 500)}
  </Question>
{:else}
  <div class="choices">{@render onward(false)}</div>
{/if}

<style>
  p {
    flex-basis: 100%;
    margin-top: -6px;
    color: var(--ink-soft);
    text-align: center;
  }
</style>
