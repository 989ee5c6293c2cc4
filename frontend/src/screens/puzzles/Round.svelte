<!-- @component A round of puzzles, and a natural place to stop after it. -->
<script lang="ts">
  import { fetchPuzzles, type Puzzle } from '../../api/dashboard';
  import { ignoreApiError } from '../../api/problems';
  import type { Player } from '../../api/types';
  import ReadAloud from '../../sound/ReadAloud.svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import TimeLimits from '../rest/TimeLimits.svelte';
  import PuzzleTable from './PuzzleTable.svelte';

  let { player }: { player: Player } = $props();

  /** Undefined until the server has answered, and null if it could not be reached. */
  let round = $state.raw<Puzzle[] | null>();
  let at = $state(0);
  let anySolved = $state(false);
  let more = $state(false);

  const puzzle = $derived(round?.[at]);

  async function begin(): Promise<void> {
    round = await fetchPuzzles().catch(ignoreApiError);
    at = 0;
    anySolved = more = false;
  }

  async function next(solved: boolean): Promise<void> {
    anySolved ||= solved;
    at += 1;
    if (!puzzle) more = !!(await fetchPuzzles().catch(ignoreApiError))?.length;
  }

  void begin();
</script>

{#if round === null}
  <Notice icon="offline" title={t('app-unreachable')}>
    <Button icon="again" label={t('app-try-again')} tone="go" big onclick={begin} />
    <Button icon="home" label={t('app-home')} big href="/" />
  </Notice>
{:else if round && puzzle}
  <TimeLimits {player} task={puzzle.id}>
    {#key puzzle}<PuzzleTable {puzzle} {player} {at} of={round.length} onnext={next} />{/key}
  </TimeLimits>
{:else if round}
  {const title = $derived(
    anySolved ? t('puzzles-finished') : round.length ? t('puzzles-put-off') : t('puzzles-none'),
  )}
  <Notice {title} icon="puzzle" picture={anySolved ? '/art/stickers/star.svg' : undefined}>
    <Button icon="home" label={t('app-home')} tone="go" big href="/" />
    {#if more}<Button icon="puzzle" label={t('puzzles-more')} big onclick={begin} />{/if}
    <ReadAloud text={title} readAloud={player.read_aloud} hidden />
  </Notice>
{/if}
