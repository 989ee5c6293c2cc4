<script lang="ts">
  import { fetchOverview } from '../../api/dashboard';
  import { games, overview as text } from '../../text/dashboard';
  import Button from '../../ui/Button.svelte';
  import Section from '../../ui/Section.svelte';
  import ParentFrame from '../parents/ParentFrame.svelte';
  import Cards from './Cards.svelte';
  import Chart from './Chart.svelte';
  import ChildCard from './ChildCard.svelte';
  import Columns from './Columns.svelte';
  import { ago, shortDay, weekday } from './dates';
  import Fetch from './Fetch.svelte';
  import GameList from './GameList.svelte';
</script>

<ParentFrame title={text.title} wide>
  <Fetch load={fetchOverview}>
    {#snippet children({ running, longest_waiting, week, children: cards })}
      {const summary = $derived(text.weekSum(week.reduce((sum, day) => sum + day.finished, 0)))}
      <Cards>
        <Section title={text.running} icon="wait">
          {#if running}
            <GameList
              games={longest_waiting}
              detail={(game) => games.lastMove(ago(game.updated_at))}
            />
          {:else}
            <p>{text.noneRunning}</p>
            <Button icon="plus" label={text.newGame} href="/new" />
          {/if}
          {#if running > longest_waiting.length}
            <Button label={text.allRunning(running)} href="/parents/history?result=playing" />
          {/if}
        </Section>
        <Section title={text.week} icon="clock">
          <p>{summary}</p>
          <Chart
            {summary}
            columns={[text.finished]}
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
          <Section title={text.noChildren} icon="smile">
            <p>{text.noChildrenYet}</p>
            <Button icon="plus" label={text.addChild} href="/parents/family" />
          </Section>
        {/each}
      </Cards>
    {/snippet}
  </Fetch>
</ParentFrame>
