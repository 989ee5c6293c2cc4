<!-- @component A child's minutes on each of the last days, and today's allowance. -->
<script lang="ts">
  import type { Learning } from '../../api/dashboard';
  import { postExtraTime } from '../../api/path';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import RequestButton from '../../ui/RequestButton.svelte';
  import Section from '../../ui/Section.svelte';
  import { raisedExtra } from '../rest/extra-time';
  import Chart from './Chart.svelte';
  import Columns from './Columns.svelte';
  import { shortDay, weekday } from './dates';

  let { learning, onchange }: { learning: Learning; onchange: () => Promise<void> } = $props();

  const { child, minutes, daily_minutes: daily, extra_minutes: extra } = $derived(learning);
  const today = $derived(minutes.at(-1));

  async function extend(): Promise<void> {
    if (!today || !daily) return;
    const raised = raisedExtra(daily, extra, today.minutes);
    await postExtraTime(child.id, { day: today.day, minutes: raised });
    await onchange();
  }
</script>

<Section title={t('minutes-title')} icon="clock">
  <p role="status">
    {daily
      ? t('minutes-of-allowance', { minutes: today?.minutes ?? 0, allowed: daily + extra })
      : t('minutes-today', { minutes: today?.minutes ?? 0 })}
  </p>
  <Chart
    summary={t('minutes-chart')}
    columns={[t('minutes-title')]}
    rows={minutes.map((each) => [shortDay(each.day), each.minutes])}
  >
    <Columns columns={minutes.map((each) => ({ label: weekday(each.day), count: each.minutes }))} />
  </Chart>
  <div class="choices">
    {#if daily}<RequestButton icon="plus" label={t('rest-give')} send={extend} />{/if}
    <Button
      icon="wait"
      label={daily ? t('minutes-change') : t('minutes-set')}
      href="/parents/players/{child.id}"
    />
  </div>
</Section>
