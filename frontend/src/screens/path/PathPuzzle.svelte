<!-- @component One puzzle of the path, and the way on from it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { PathPuzzle } from '../../api/path';
  import { knowsGame } from '../../api/stages';
  import type { Player } from '../../api/types';
  import type { Answer } from '../../learning/puzzle-source';
  import PuzzlePlayer from '../../learning/PuzzlePlayer.svelte';
  import { pathSource } from '../../learning/sources';
  import Question from '../../play/Question.svelte';
  import { router } from '../../router/router.svelte';
  import { fillPlace } from '../../sync/progress/album';
  import { progressOf } from '../../sync/progress/puzzles';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import { colouredIn, countIn, nextAfter, puzzlesIn } from './catalogue';
  import { puzzleAddress } from './chapters';
  import Picture from './Picture.svelte';
  import { wayInto } from './way-in';

  let { puzzle, player }: { puzzle: PathPuzzle; player: Player } = $props();

  const { id, chapter, tactic } = untrack(() => puzzle);
  const number = puzzlesIn(chapter).findIndex((each) => each.id === id) + 1;
  const practising = router.query('practice') !== null;

  const fresh = untrack(() => !progressOf(player.id).solved.includes(id));

  let celebrating = $state(false);

  const progress = $derived(progressOf(player.id));
  const count = $derived(countIn(chapter, progress.solved));
  const onward = $derived.by(() => {
    if (practising) {
      const round = progress.practice.find((each) => each.puzzles.includes(id));
      const other = round?.puzzles.find((each) => each !== id && !round.solved.includes(each));
      return other ? puzzleAddress(other, true) : '/';
    }
    const next = nextAfter(id, progress.solved);
    return next ? wayInto(next, player) : '/path';
  });

  function solve({ table }: Answer): void {
    celebrating = fresh && count.solved === count.count;
    if (celebrating) {
      const steps = [{ tactic, played: puzzle.rack, moved: [], table }];
      fillPlace(player.id, `chapter-${chapter}`, { before: puzzle.table, steps });
    }
  }
</script>

{#snippet next()}
  <Button
    icon="next"
    label={t('path-next')}
    tone="go"
    big={celebrating}
    pulses
    data-next
    href={onward}
  />
{/snippet}

<PuzzlePlayer
  source={pathSource(player.id, puzzle, knowsGame(player))}
  {player}
  title={t('path-puzzle', { title: t(`chapter-${chapter}-title`), number })}
  back={practising ? '/' : '/path'}
  onsolved={solve}
>
  {#snippet bar(solved)}
    <span class="prize" role="img" aria-label={t('path-prize', count)}>
      <Picture name={chapter} filled={colouredIn(count)} />
    </span>
    {#if !solved}<Button icon="skip" label={t('path-skip')} pictureOnly href={onward} />{/if}
  {/snippet}
  {#snippet afterwards()}
    <div class="ways">
      <Button label={t('path-title')} pictureOnly href="/path">
        <img width="42" height="42" src="/art/map.svg" alt="" />
      </Button>
      {#if !celebrating}{@render next()}{/if}
    </div>
  {/snippet}
</PuzzlePlayer>

{#if celebrating}
  <Question
    title={t(`chapter-${chapter}-earned`)}
    mood="cheer"
    pointsAt="dialog [data-next]"
    onclose={() => (celebrating = false)}
  >
    {#snippet picture()}<span class="earned"><Picture name={chapter} /></span>{/snippet}
    <Button picture="/art/album.svg" label={t('album-title')} big href="/album" />
    {@render next()}
  </Question>
{/if}

<style>
  .prize {
    --picture: 42px;
    padding: 3px;
    border-radius: 14px;
    background: var(--paper);
  }

  .ways {
    display: grid;
    flex: 1;
    grid-template: 56px / 64px minmax(0, 14rem);
    justify-content: center;
    gap: 12px;
    font-size: 1.15rem;
  }

  .earned {
    --picture: min(10rem, 30vh);
    animation: pop 700ms 150ms var(--bounce) backwards;
  }
</style>
