<script lang="ts">
  import type { Learning } from '../../api/dashboard';
  import { t } from '../../text/catalogue';
  import { outOf } from './wording';
  import Section from '../../ui/Section.svelte';
  import { day } from './dates';
  import FoundChart from './FoundChart.svelte';
  import Headline from './Headline.svelte';
  import { replayOf } from './links';
  import TacticMark from './TacticMark.svelte';

  let { tactics, stretches }: Pick<Learning, 'tactics' | 'stretches'> = $props();

  /** A line through fewer points than this would only show luck. */
  const FEWEST_POINTS = 3;
</script>

<Section title={t('learning-tactics')} icon="borrow">
  <p>{t('learning-tactics-note')}</p>
  <ul>
    {#each tactics as finding (finding.tactic)}
      {const { tactic, first_use: first, trend } = $derived(finding)}
      <li>
        <div class="head">
          <TacticMark {tactic} faint={!first} />
          <div>
            <h3>{t(`tactic-${tactic}-name`)}</h3>
            <p class="hint">
              {t('learning-tactic-sum', { share: outOf(finding), chances: finding.chances })}
            </p>
          </div>
          {#if first}<Headline {finding} />{/if}
        </div>
        {#if first}
          <a class="hint text-link" href={replayOf(first.game, first.version)}>
            {t('learning-first-use', { day: day(first.at) })}
          </a>
        {:else}
          <p class="hint first">{t('learning-not-used')}</p>
        {/if}
        {#if first && trend.filter(({ chances }) => chances).length >= FEWEST_POINTS}
          <FoundChart what={t(`tactic-${tactic}-name`)} {trend} {stretches} height="3.5rem" />
        {/if}
      </li>
    {/each}
  </ul>
</Section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: 10px;
    margin: 0;
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    padding: 12px 12px 6px;
    border: 2px solid var(--paper-shade);
    border-radius: 14px;
  }

  .head {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  h3 {
    font-size: 1.1rem;
  }

  a,
  .first {
    width: fit-content;
    padding-block: 8px;
  }
</style>
