<!-- @component One position of a lesson, on the real board and judged by the real engine. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { judge } from '../../api/lessons';
  import { unlessSlow } from '../../api/network.svelte';
  import { ignoreApiError } from '../../api/problems';
  import { tableOf } from '../../draft/draft';
  import type { Refusal } from '../../draft/faults';
  import type { Position } from '../../draft/position';
  import type { Table, Tile } from '../../draft/tiles';
  import GuidingHand from '../../guide/GuidingHand.svelte';
  import type { Hint } from '../../play/coach.svelte';
  import { drawPicture, tacticPictures, type Message } from '../../play/message';
  import { PlaybackTimer } from '../../play/playback-timer';
  import PlayArea from '../../play/PlayArea.svelte';
  import { sounds } from '../../sound/sounds.svelte';
  import { t } from '../../text/catalogue';
  import { isAstray, nextMove, taskOf, type Exercise, type Lesson } from './course';

  interface Props {
    lesson: Lesson;
    exercise: Exercise;
    readAloud: boolean;
    header: Snippet;
    onsolved: () => void;
  }

  let { lesson, exercise, readAloud, header, onsolved }: Props = $props();

  const PILE = 20;
  const DRAWN = 'g1';
  const PRAISE_MS = 1300;

  const { at, start, drawing } = untrack(() => ({
    at: lesson.exercises.indexOf(exercise),
    start: {
      table: exercise.table,
      rack: exercise.rack,
      opened: lesson.tactic !== 'lay',
      rules: {},
    },
    drawing: !exercise.builds.length,
  }));

  let area: PlayArea;
  let position = $state.raw<Position>(start);
  let table = $state.raw<Table>(start.table);
  let solved = $state(false);
  /** The first exercise is shown. In the others the child tries alone, until they need help. */
  let guided = $state(at === 0 || drawing);

  const move = $derived(nextMove(exercise, table));
  const prompt = $derived.by((): Message => {
    if (solved) return { text: t('lessons-right'), picture: '/art/stickers/star.svg', tone: 'go' };
    const text = taskOf(lesson, at);
    if (drawing) return { text, picture: drawPicture, tone: 'hint' };
    const picture =
      lesson.tactic === 'lay' ? { tiles: lesson.example } : tacticPictures[lesson.tactic];
    return { text, ...picture, tone: move ? 'hint' : undefined };
  });

  $effect(() => {
    if (!solved) return;
    const timer = new PlaybackTimer();
    untrack(() => sounds.play('turn'));
    void timer
      .begin()(PRAISE_MS)
      .then((running) => running && onsolved());
    return () => timer.stop();
  });

  async function done(after: Tile[][]): Promise<Refusal | null> {
    const verdict = await unlessSlow(judge(start, after)).catch(ignoreApiError);
    if (verdict?.code) return { ...verdict, code: verdict.code };
    // Without the server, the lesson's own answer is the only one that is known to use its tactic.
    if (verdict ? verdict.tactics.includes(lesson.tactic) : !drawing && !move) {
      const rack = start.rack.filter((tile) => !after.flat().includes(tile));
      position = { ...start, table: after, rack };
      solved = true;
    } else {
      area.startOver();
      area.say({ text: t('lessons-other-way'), icon: 'again', tone: 'hint' });
      guided = true;
    }
    return null;
  }

  function draw(): void {
    area.startOver();
    position = { ...start, rack: [...start.rack, DRAWN] };
    solved = true;
  }

  function ask(): Promise<Hint> {
    guided = true;
    const tile = exercise.builds.flatMap(({ tiles }) => tiles).find((t) => start.rack.includes(t));
    return Promise.resolve({ playable: !drawing, tile });
  }

  const piece = (tile: Tile) => `button[data-tile=${tile}]`;
</script>

<PlayArea
  bind:this={area}
  {position}
  {prompt}
  {readAloud}
  {header}
  closeUp
  readonly={solved}
  pile={drawing ? PILE - Number(solved) : undefined}
  drawn={drawing ? DRAWN : null}
  hints={{ depth: 1, ask }}
  ondone={done}
  ondraw={drawing ? draw : undefined}
  onrefused={() => (guided = true)}
  onsave={({ draft }) => (table = tableOf(draft))}
/>

{#if guided && !solved}
  {#key table}
    {#if isAstray(exercise, table) && !drawing}
      <GuidingHand from="[data-start-over]" />
    {:else if move}
      <GuidingHand
        from={piece(move.tile)}
        to={move.onto ? piece(move.onto) : '[data-place=felt]'}
      />
    {:else}
      <GuidingHand from="[data-ends={drawing ? 'draw' : 'done'}]" />
    {/if}
  {/key}
{/if}
