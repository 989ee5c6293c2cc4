<!-- @component Plays any puzzle or exercise on the real board, and keeps a half-made answer. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { knowsGame } from '../api/stages';
  import type { Player } from '../api/types';
  import { layoutOf, tableOf } from '../draft/draft';
  import { offeredIn, sameTable, tilesOf } from '../draft/pieces';
  import type { Position } from '../draft/position';
  import type { Tile } from '../draft/tiles';
  import GuidingHand from '../guide/GuidingHand.svelte';
  import type { Message } from '../play/message';
  import PlayArea from '../play/PlayArea.svelte';
  import { PlaybackTimer } from '../play/playback-timer';
  import type { SavedTurn } from '../play/turn.svelte';
  import { sounds } from '../sound/sounds.svelte';
  import { storedForPlayer } from '../storage/stored.svelte';
  import { t } from '../text/catalogue';
  import { stickerPicture } from '../ui/art';
  import Button from '../ui/Button.svelte';
  import ErrorMessage from '../ui/ErrorMessage.svelte';
  import type { Answer, PuzzleSource } from './puzzle-source';

  interface Props {
    source: PuzzleSource;
    player: Player;
    title: string;
    /** Keeps the title for screen readers only. */
    untitled?: boolean;
    /** The address that the arrow leads back to. */
    back: string;
    /** Stands at the right of the bar, and is told whether the puzzle is solved. */
    bar?: Snippet<[boolean]>;
    /** Why something in the bar has failed. */
    error?: string | null;
    /** Takes the place of the tools once it is solved. The guide points at its `data-next`. */
    afterwards?: Snippet;
    /** Given where another puzzle follows, for a skip and for Next. */
    onnext?: (solved: boolean) => void;
    /** With no button to go on by, this waits until the guide has given her praise. */
    onsolved?: (answer: Answer) => void;
  }

  let {
    source,
    player,
    title,
    untitled,
    back,
    bar,
    error = null,
    afterwards,
    onnext,
    onsolved,
  }: Props = $props();

  const SPARKS = 10;
  const PRAISE_MS = 1300;
  /** For an exercise in drawing. */
  const [PILE, DRAWN] = [20, 'g1'];

  const { id, slot = id, position: start, task, lead, ...puzzle } = untrack(() => source);
  const drawing = lead?.answer === 'draw';
  const stored = untrack(() =>
    storedForPlayer<{ id: string; turn?: SavedTurn; helped?: boolean }>(
      player.id,
      `puzzle:${slot}`,
    ),
  );
  const attempt = () => (stored.read()?.id === id ? stored.read() : null);
  const timer = new PlaybackTimer();

  let area: PlayArea;
  let position = $state.raw(start);
  let turn = $state.raw<SavedTurn>();
  let guided = $state(lead?.atOnce);

  const solved = $derived(position !== start);
  const waits = $derived(!!(afterwards || onnext));
  const beginner = $derived(player.stage === 'learning_numbers');
  /** Whether the table is the lesson's own answer, so that only Done is left. */
  const arrived = $derived(
    turn && lead && lead.answer !== 'draw' && sameTable(tableOf(turn.draft), lead.answer),
  );
  const onclick = () => onnext?.(solved);
  const prompt = $derived.by((): Message => {
    if (!solved) return arrived ? { ...task, tone: undefined } : task;
    const { praise } = puzzle;
    const text = typeof praise === 'string' ? praise : praise(position.table.map((it) => [...it]));
    return { text, picture: stickerPicture('star'), tone: 'go', mood: 'cheer' };
  });

  $effect(() => () => timer.stop());

  /** Plays an answer out, and hands the board back. */
  export const demonstrate: PlayArea['demonstrate'] = (...answer) => area.demonstrate(...answer);

  function save(latest: SavedTurn): void {
    turn = latest;
    const begun = latest.draft.history.length || attempt();
    if (begun && !solved) stored.write({ ...attempt(), id, turn });
  }

  function ask(depth: 1 | 2 | 3) {
    guided = true;
    if (depth > 1) stored.write({ ...attempt(), id, helped: true });
    return puzzle.hint(depth);
  }

  async function done(table: Tile[][], take?: Tile) {
    const answer = { table, take, helped: !!attempt()?.helped };
    const verdict = await puzzle.judge?.(answer);
    if (verdict === 'other-way') {
      area.startOver();
      area.say({ text: t('lessons-other-way'), icon: 'again', tone: 'hint' });
      guided = true;
    } else if (verdict) {
      return verdict;
    } else if (turn) {
      await puzzle.record?.(answer);
      const layout = layoutOf(turn.draft);
      const faceUp = start.faceUp && tilesOf(offeredIn(layout));
      void succeed({ ...start, table, rack: tilesOf(layout.rack), faceUp }, answer);
    }
    return null;
  }

  function draw(): void {
    area.startOver();
    void succeed({ ...start, rack: [...(start.rack ?? []), DRAWN] }, { table: [], helped: false });
  }

  async function succeed(after: Position, answer: Answer): Promise<void> {
    position = after;
    stored.remove();
    sounds.play(waits ? 'finale' : 'turn');
    if (waits || (await timer.begin()(PRAISE_MS))) onsolved?.(answer);
  }
</script>

<svelte:head><title>{t('app-titled', { screen: title })}</title></svelte:head>

{#snippet header()}
  <div class="row">
    <Button icon="back" label={t('app-back')} pictureOnly href={back} />
    <h1 class={{ 'visually-hidden': untitled }}>{title}</h1>
    {@render bar?.(solved)}
    {#if onnext}
      <Button icon="skip" label={t('puzzles-skip')} pictureOnly disabled={solved} {onclick} />
    {/if}
  </div>
  <ErrorMessage {error} />
{/snippet}

{#snippet footer()}
  <div class="choices">
    {@render afterwards?.()}
    {#if onnext}
      <Button icon="next" label={t('puzzles-next')} tone="go" big pulses data-next {onclick} />
    {/if}
  </div>
{/snippet}

<PlayArea
  bind:this={area}
  {position}
  {prompt}
  {header}
  puzzle={{
    spare: puzzle.spare,
    lead: guided ? lead?.answer : undefined,
    onrefused: () => (guided = true),
  }}
  readonly={solved}
  hints={{ depth: lead ? 1 : player.hint_depth, first: beginner ? 2 : 1, ask }}
  pointsAfterMs={lead ? 8000 : beginner ? 12_000 : undefined}
  pile={drawing ? PILE - Number(solved) : undefined}
  drawn={drawing ? DRAWN : null}
  saved={attempt()?.turn}
  onsave={save}
  ondone={done}
  ondraw={drawing ? draw : undefined}
  footer={solved && waits ? footer : undefined}
>
  {#snippet overlay()}
    {#if solved && waits}
      <div class="burst">
        {#each { length: SPARKS }, at}<i style:rotate="{at / SPARKS}turn"></i>{/each}
        <img src={stickerPicture('star')} alt="" />
      </div>
    {/if}
  {/snippet}
</PlayArea>
{#if solved && waits && player.read_aloud && !knowsGame(player)}
  <GuidingHand from="main [data-next]" times={2} />
{/if}

<style>
  .row {
    padding: 6px 8px;
  }

  h1 {
    flex: 1;
    font-size: clamp(1.1rem, 3vmin, 1.5rem);
  }

  /* It clears away, to leave the answer in sight. */
  .burst {
    display: grid;
    place-items: center;
    opacity: 0;
    animation: linger 1800ms;
  }

  .burst > * {
    grid-area: 1 / 1;
  }

  img {
    width: min(9rem, 28vh);
    animation: pop 500ms var(--bounce);
  }

  i {
    width: 26px;
    height: 26px;
    background: url('/art/spark.svg');
    animation: fly 1100ms ease-out forwards;
  }

  @keyframes linger {
    0%,
    75% {
      opacity: 1;
    }
  }

  @keyframes fly {
    to {
      opacity: 0;
      transform: translateY(-150px);
    }
  }
</style>
