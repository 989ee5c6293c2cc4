<!-- @component
A round of puzzles, and a natural place to stop after it. A puzzle waits until its tactic has been
taught.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { fetchPuzzles, type Puzzle } from '../../api/dashboard';
  import { ignoreApiError } from '../../api/problems';
  import type { Player } from '../../api/types';
  import Guide from '../../guide/Guide.svelte';
  import PuzzlePlayer from '../../learning/PuzzlePlayer.svelte';
  import { missedPlaySource } from '../../learning/sources';
  import { missedPlays } from '../../sync/progress/puzzles';
  import { clock } from '../../sync/session/clock.svelte';
  import { knows, lessonOf } from '../../learning/teaching';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Unreachable from '../../ui/Unreachable.svelte';
  import Bedtime from '../rest/Bedtime.svelte';
  import TimeLimits from '../rest/TimeLimits.svelte';

  let { player }: { player: Player } = $props();

  /** Undefined until the server has answered, and null if it could not be reached. */
  let round = $state.raw<Puzzle[] | null>();
  let at = $state(0);

  let anySolved = $state(false);
  let more = $state(false);
  /** The lesson that would open up more puzzles. */
  let lesson = $state<string>();

  const puzzle = $derived(round?.[at]);

  async function fetchTaught(): Promise<Puzzle[]> {
    await missedPlays.send();
    const answered = missedPlays.unsent(player.id).map(({ id }) => id);
    const waiting = (await fetchPuzzles()).filter(({ id }) => !answered.includes(id));
    const untaught = waiting.find(({ tactic }) => !knows(player, tactic));
    lesson = untaught && lessonOf(untaught.tactic);
    return waiting.filter(({ tactic }) => knows(player, tactic));
  }

  async function begin(): Promise<void> {
    round = await fetchTaught().catch(ignoreApiError);
    at = 0;
    anySolved = more = false;
  }

  async function next(solved: boolean): Promise<void> {
    const id = puzzle?.id ?? '';
    if (!solved) await missedPlays.add(player.id, { id, at: clock.stamp() });
    if (id !== puzzle?.id) return;
    anySolved ||= solved;
    at += 1;
    if (!puzzle) more = !!(await fetchTaught().catch(ignoreApiError))?.length;
  }

  // The server has no puzzles for a child at bedtime.
  const asleep = $derived(player.bedtime_ends_at);
  $effect(() => void (asleep || untrack(begin)));
</script>

<svelte:head><title>{t('app-titled', { screen: t('puzzles-title') })}</title></svelte:head>

{#if asleep}
  <Bedtime until={new Date(asleep)} />
{:else if round === null}
  <Unreachable onretry={begin} />
{:else if round && puzzle}
  <TimeLimits {player} task={puzzle.id}>
    {#key puzzle}
      <PuzzlePlayer
        source={missedPlaySource(player.id, puzzle)}
        {player}
        title={t('puzzles-progress', { at: at + 1, count: round.length })}
        back="/"
        onnext={next}
      />
    {/key}
  </TimeLimits>
{:else if round}
  {const title = $derived(
    anySolved
      ? t('puzzles-finished')
      : round.length
        ? t('puzzles-put-off')
        : t(lesson ? 'puzzles-lesson-first' : 'puzzles-none'),
  )}
  <Notice {title} icon="puzzle" picture={anySolved ? '/art/stickers/star.svg' : undefined}>
    <Button icon="home" label={t('app-home')} tone="go" big href="/" />
    {#if more}
      <Button icon="puzzle" label={t('puzzles-more')} big onclick={begin} />
    {:else if lesson}
      {const href = $derived(`/lessons/${lesson}?then=/puzzles`)}
      <Button icon="book" label={t('puzzles-lesson')} tone="sky" big {href} />
    {/if}
    <Guide text={title} pointsAt={lesson && !round.length ? 'main .sky' : undefined} small />
  </Notice>
{/if}
