<script lang="ts">
  import type { Learning } from '../../api/dashboard';
  import { learning as text, percent } from '../../text/dashboard';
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

<Section title={text.hints} icon="hint">
  <p>{text.hintsSum(help.hints, help.nudges, help.turns)}</p>
  {#if stretches.length}
    <Chart
      summary={text.trend(text.hintsChart, shares.map(percent))}
      columns={text.hintsColumns}
      rows={stretches.map((each) => [spanOf(each), each.turns, each.hints, each.nudges])}
    >
      <Trend {shares} {top} ends={endsOf(stretches)} />
    </Chart>
  {/if}
</Section>
