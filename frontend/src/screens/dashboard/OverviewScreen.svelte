<script lang="ts">
  import { fetchOverview } from '../../api/dashboard';
  import { t } from '../../text/catalogue';
  import { ago } from '../../text/dates';
  import Button from '../../ui/Button.svelte';
  import Section from '../../ui/Section.svelte';
  import BackupWarning from '../parents/BackupWarning.svelte';
  import ParentFrame from '../parents/ParentFrame.svelte';
  import Cards from './Cards.svelte';
  import Chart from './Chart.svelte';
  import ChildCard from './ChildCard.svelte';
  import Columns from './Columns.svelte';
  import { shortDay, weekday } from './dates';
  import Fetch from './Fetch.svelte';
  import GameList from './GameList.svelte';
</script>

<ParentFrame title={t('overview-title')} wide>
  <BackupWarning />
  <Fetch load={fetchOverview}>
    {#snippet children({ running, longest_waiting, week, children: cards })}
      {const summary = $derived(
        t('overview-week-sum', { count: week.reduce((sum, day) => sum + day.finished, 0) }),
      )}
      <Cards>
        <Section title={t('overview-running')} icon="wait">
          {#if running}
            <GameList
              games={longest_waiting}
              detail={(game) => t('summary-last-move', { ago: ago(game.updated_at) })}
            />
          {:else}
            <p>{t('overview-none-running')}</p>
            <Button icon="plus" label={t('overview-new-game')} href="/new" />
          {/if}
          {#if running > longest_waiting.length}
            <Button
              label={t('overview-all-running', { count: running })}
              href="/parents/history?result=playing"
            />
          {/if}
        </Section>
        <Section title={t('overview-week')} icon="clock">
          <p>{summary}</p>
          <Chart
            {summary}
            columns={[t('overview-finished')]}
            rows={week.map(({ day, finished }) => [`${weekday(day)} ${shortDay(day)}`, finished])}
          >
            <Columns
              columns={week.map(({ day, finished }) => ({ label: weekday(day), count: finished }))}
            />
          </Chart>
        </Section>
        {#each cards as card (card.child.id)}
          <ChildCard {card} />
        {:else}
          <Section title={t('overview-no-children')} icon="smile">
            <p>{t('overview-no-children-yet')}</p>
            <Button icon="plus" label={t('overview-add-child')} href="/parents/family" />
          </Section>
        {/each}
      </Cards>
    {/snippet}
  </Fetch>
</ParentFrame>
