<script lang="ts">
  import type { Learning } from '../../api/dashboard';
  import { t } from '../../text/catalogue';
  import { percent } from './wording';
  import Section from '../../ui/Section.svelte';
  import Chart from './Chart.svelte';
  import { endsOf, spanOf } from './dates';
  import Trend from './Trend.svelte';

  let { help, stretches }: Pick<Learning, 'help' | 'stretches'> = $props();

  const shares = $derived(
    stretches.map(({ turns, hints, nudges }) => ({ found: hints + nudges, chances: turns })),
  );
  const top = $derived(shares.some(({ found, chances }) => found > chances / 2) ? 1 : 0.5);
</script>

<Section title={t('learning-hints')} icon="hint">
  <p>{t('learning-hints-sum', { hints: help.hints, nudges: help.nudges, turns: help.turns })}</p>
  {#if stretches.length}
    <Chart
      summary={t('learning-trend', {
        what: t('learning-hints-chart'),
        shares: shares.map(percent).join(', '),
      })}
      columns={[
        t('learning-hints-turns'),
        t('learning-hints-with-hint'),
        t('learning-hints-with-nudge'),
      ]}
      rows={stretches.map((each) => [spanOf(each), each.turns, each.hints, each.nudges])}
    >
      <Trend {shares} {top} ends={endsOf(stretches)} />
    </Chart>
  {/if}
</Section>
