<!-- @component One puzzle after another from the device's stock. The one in hand outlasts a reload. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { network } from '../../api/network.svelte';
  import type { StockedPuzzle } from '../../api/path';
  import type { Player } from '../../api/types';
  import Guide from '../../guide/Guide.svelte';
  import PuzzlePlayer from '../../learning/PuzzlePlayer.svelte';
  import { endlessSource } from '../../learning/sources';
  import { storedForPlayer } from '../../storage/stored.svelte';
  import { endlessAnswers, topUp } from '../../sync/progress/puzzles';
  import { clock } from '../../sync/session/clock.svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import TimeLimits from '../rest/TimeLimits.svelte';
  import { nextIn } from './choice';
  import { thingAt } from './lands';
  import { stockOf } from './stock';

  let { player }: { player: Player } = $props();

  const inHand = untrack(() => storedForPlayer<string>(player.id, 'endless-puzzle'));

  let puzzle = $state.raw<StockedPuzzle>();
  /** The index of the thing that it adds to the landscape. */
  let thing = $state(0);

  let fetching = $state(true);
  let shown = true;

  async function fetchMore(): Promise<void> {
    fetching = true;
    await topUp(player.id, () => shown);
    fetching = false;
  }

  async function next(solved: boolean): Promise<void> {
    const id = puzzle?.id ?? '';
    if (!solved) await endlessAnswers.add(player.id, { id, at: clock.stamp() });
    if (id !== puzzle?.id) return;
    puzzle = undefined;
    void fetchMore();
  }

  $effect.pre(() => {
    const stock = !puzzle && stockOf(player.id);
    if (!stock) return;
    puzzle = stock.puzzles.find(({ id }) => id === inHand.read()) ?? nextIn(stock);
    thing = stock.solved;
    untrack(() => puzzle && inHand.write(puzzle.id));
  });

  void fetchMore();
  onDestroy(() => (shown = false));
</script>

{#if puzzle}
  {const { picture } = $derived(thingAt(thing))}
  <TimeLimits {player} task={puzzle.id}>
    {#key puzzle.id}
      <PuzzlePlayer
        source={endlessSource(player.id, puzzle)}
        {player}
        title={t('endless-goal', { tiles: puzzle.tiles })}
        back="/endless"
        onnext={next}
      >
        {#snippet bar(solved)}<img class={{ solved }} src={picture} alt="" />{/snippet}
        {#snippet afterwards()}
          <Button {picture} label={t('endless-look')} big href="/endless" />
        {/snippet}
      </PuzzlePlayer>
    {/key}
  </TimeLimits>
{:else if !fetching || network.slow}
  <Notice icon="offline" title={t('endless-away')}>
    <Button picture="/art/map.svg" label={t('path-title')} big tone="go" href="/path" />
    <Button icon="again" label={t('app-try-again')} big onclick={fetchMore} />
    <Guide text={t('endless-away')} pointsAt="main .go" small />
  </Notice>
{/if}

<style>
  img {
    width: 46px;
    height: 46px;
    padding: 3px;
    border-radius: 14px;
    background: var(--sky);
    filter: grayscale(1);
  }

  .solved {
    filter: none;
    animation: pop 700ms var(--bounce);
  }
</style>
