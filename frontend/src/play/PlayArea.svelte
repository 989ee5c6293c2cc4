<!-- @component
A table, a rack and the tools to make a turn. It knows nothing of the network: give it a position,
and it calls back with a table. When the position changes, tiles travel to their new places.
It fills the screen.
-->
<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import Board from '../board/Board.svelte';
  import TileRow from '../board/TileRow.svelte';
  import { ownPieces, tableOf } from '../draft/draft';
  import { faultOf, type Fault, type Refusal } from '../draft/faults';
  import { newSince } from '../draft/identify';
  import { idsOf, offeredIn, sameTable, tilesOf } from '../draft/pieces';
  import type { Position } from '../draft/position';
  import type { Table, Tile } from '../draft/tiles';
  import GuidingHand from '../guide/GuidingHand.svelte';
  import { varied } from '../guide/lines';
  import { manner } from '../guide/manner.svelte';
  import { t } from '../text/catalogue';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import { Coach, type HintSource, type Step } from './coach.svelte';
  import { drawButton, inPublic, rowPicture, type Message } from './message';
  import Pointer from './Pointer.svelte';
  import { advised, leadingTo, unstuck } from './pointing';
  import Prompt from './Prompt.svelte';
  import Question from './Question.svelte';
  import Tools from './Tools.svelte';
  import { Turn, type SavedTurn } from './turn.svelte';

  interface Props {
    position: Position;
    /** What to say while there is nothing to say about the player's last action. */
    prompt: Message;
    /** Whether an opponent shares the device, so that nothing of the rack may be spoken. */
    overheard?: boolean;
    /** Whether the turn may be ended now. Tiles can be tried out either way. */
    active?: boolean;
    /** Whether no tile may be moved. */
    readonly?: boolean;
    /** Whether the turn is on its way to the referee. The board waits, and says nothing new. */
    sending?: boolean;
    /** Judges a table in which every meld looks complete. Without it there are no tools. */
    ondone?: (table: Tile[][], take?: Tile) => Promise<Refusal | null> | undefined;
    /** Ends the turn by keeping a face-up tile. Without it, a taken tile must be played. */
    ontake?: (tile: Tile) => void;
    /** For a puzzle, whose few tiles are drawn larger. */
    puzzle?: {
      /** How many tiles may stay on the rack. Left out, any play will do. */
      spare?: number;
      /** The guide's hand leads to this table, or to the pile. */
      lead?: Table | 'draw';
      /** Called when Done is refused, whether here or by `ondone`. */
      onrefused: () => void;
    };
    /** For a beginner: the guide points, unasked, after this long without a touch. */
    pointsAfterMs?: number;
    /** For a beginner: a stray tap on a table tile cannot break a meld. */
    guarded?: boolean;
    /** Draws or passes; call `startOver` if it goes ahead. Without it there is no such button. */
    ondraw?: () => void;
    pile?: number;
    hints?: HintSource;
    /** An earlier table: tiles that were not on it are marked as new. */
    since?: Table | null;
    /** A rack tile to mark as new. */
    drawn?: Tile | null;
    /** Given while the caller is playing something out, to show a Skip button. */
    onskip?: () => void;
    saved?: SavedTurn | null;
    onsave?: (turn: SavedTurn) => void;
    /** Called when a new position has sent some of the player's tiles back to the rack. */
    ondisturbed?: () => void;
    /** A button to go beside the prompt. */
    action?: Snippet;
    /** Goes above the table. Tiles that are new to the table fly from its `data-feeds="table"`. */
    header?: Snippet;
    /** Lies over the table. */
    overlay?: Snippet;
    /** Takes the place of the tools. */
    footer?: Snippet;
  }

  let {
    position,
    prompt,
    overheard = false,
    active = true,
    readonly = false,
    sending = false,
    ondone,
    ontake,
    puzzle,
    pointsAfterMs,
    guarded = false,
    ondraw,
    pile,
    hints,
    since,
    drawn,
    onskip,
    saved,
    onsave,
    ondisturbed,
    action,
    header,
    overlay,
    footer,
  }: Props = $props();

  const SLOW_MS = 3000;

  const turn = untrack(() => new Turn(saved));
  const coach = new Coach(turn);
  let givingUp = $state(false);
  let judging = $state(false);
  /** How often the guide has been tapped since the last move. */
  let asked = $state(0);
  let turnsEnded = $state(0);

  const frozen = $derived(readonly || sending || judging || coach.scene !== null);
  const mayEnd = $derived(active && !frozen);
  const passing = $derived(pile === 0 && !position.faceUp?.length);
  const keeps = $derived(turn.onlyTakes && ontake !== undefined);
  const fault = $derived.by((): Fault | null => {
    const [left, spare] = [idsOf(turn.layout.rack), puzzle?.spare ?? Infinity];
    if (keeps) return null;
    if (turn.fault || left.length <= spare) return turn.fault;
    return spare
      ? { reason: 'more_to_lay', pieces: [] }
      : { reason: 'rack_not_empty', pieces: left };
  });
  const fresh = $derived.by(() => {
    const { table, rack } = turn.draft.start;
    const copies = rack.filter((piece) => piece.tile === drawn).map((piece) => piece.id);
    return [...(since ? newSince(since, table) : []), Math.max(...copies)];
  });
  /**
   * Whether Done is next, for the guide's words and her hand alike. Any legal play will do, unless
   * it falls short of her hint, or is only a stage of the move that she showed.
   */
  const ready = $derived(
    !fault &&
      !keeps &&
      !coach.short &&
      !(coach.target && coach.stages.some((it) => sameTable(it, tableOf(turn.draft)))),
  );
  // A hint has done its work once its tile is on the table.
  const hinted = $derived(
    coach.scene
      ? coach.hinted
      : [...(ready ? [] : coach.hinted), ...turn.mending].filter(
          (id) => !idsOf(turn.draft.table.flat()).includes(id),
        ),
  );
  const usual = $derived.by((): Message => {
    const insistent = prompt.tone === 'oops' || prompt.tone === 'hint';
    if (!active || readonly || insistent) return prompt;
    if (coach.short && (coach.climbing || !coach.target)) return coach.progress;
    if (coach.target && !ready) return { text: t('hint-your-go'), icon: 'hand', tone: 'hint' };
    if (fault) return prompt;
    if (keeps) return { text: t('turn-taken'), picture: rowPicture, tone: 'go' };
    return { text: varied('turn-ready', turnsEnded), icon: 'star', tone: 'go', mood: 'cheer' };
  });
  const message = $derived.by((): Message => {
    const other = coach.scene?.message ?? turn.remark;
    if (other || !turn.counted) return other ?? usual;
    const counting = { numbers: turn.counted.numbers.join(', ') };
    const finished = active && !fault && !coach.short;
    const spoken = t(finished ? 'turn-counted-ready' : 'turn-counted', counting);
    return { ...usual, spoken, public: undefined };
  });

  const goingBack = $derived(
    ownPieces(turn.draft).filter(
      (piece) => piece === turn.taken || !turn.layout.rack.includes(piece),
    ),
  );
  const leading = $derived.by(() => {
    if (!mayEnd) return null;
    if (puzzle?.lead) return leadingTo(puzzle.lead, turn);
    const invited = manner.readsAloud && coach.given && !coach.climbing;
    return invited || pointsAfterMs || asked ? advised(turn, coach, ready, pile) : null;
  });
  const suggestion = $derived(
    mayEnd && ondone ? unstuck(turn, ready, coach.given < (hints?.depth ?? 0), pile) : null,
  );

  $effect(() => {
    turn.guarded = guarded && !coach.target;
    turn.overheard = overheard;
    turn.helped = pointsAfterMs !== undefined;
  });

  // A parent has just turned hints down.
  $effect(() => {
    if (coach.given <= (hints?.depth ?? 0)) return;
    coach.reset();
    turn.remark = null;
  });

  $effect(() => {
    void turn.draft;
    asked = 0;
  });

  // While a tile is held the board holds still. It catches up when the tile is let go.
  $effect.pre(() => {
    const next = position;
    if (turn.dragging) return;
    untrack(() => {
      const played = !turn.fault;
      const outcome = turn.follow(next);
      if (outcome !== 'nothing') coach.reset();
      if (played && outcome === 'kept') turnsEnded += 1;
      if (outcome === 'disturbed') ondisturbed?.();
    });
  });

  // A remark gives way when there is something new to say, such as that the turn has come round.
  const promptText = $derived(prompt.text);
  $effect.pre(() => {
    void promptText;
    turn.remark = null;
  });

  $effect(() => {
    const now = turn.saved;
    untrack(() => onsave?.(now));
  });

  onDestroy(() => coach.reset());

  /** Points out a refusal that came some other way than from `ondone`. */
  export const refuse = (refusal: Refusal): void => showFault(faultOf(turn.draft, refusal));

  /** Says something until the player's next action. */
  export const say = (remark: Message): void => void (turn.remark = remark);

  /** Plays a move out step by step, and leaves the player to make it. */
  export const demonstrate = (steps: readonly Step[], take?: Tile | null): Promise<void> =>
    coach.show(steps, take);

  /** Points out a face-up tile that beats a blind draw. */
  export const suggest = (tile: Tile): void => coach.suggest(tile);

  export const startOver = (): void => turn.startOver();

  export async function hint(): Promise<void> {
    if (hints) await coach.help(hints, passing);
  }

  function showFault(fault: Fault): void {
    // A smaller play than was asked for is no mistake.
    if (fault.reason === 'more_to_lay') say({ text: t('turn-more'), icon: 'eye', tone: 'hint' });
    else turn.showFault(fault);
    puzzle?.onrefused();
  }

  function wait(): void {
    if (!frozen && !onskip && prompt.tone === 'quiet')
      say(inPublic({ text: t('turn-wait'), icon: 'wait' }));
  }

  async function done(): Promise<void> {
    if (!mayEnd) return wait();
    if (fault) return showFault(fault);
    turn.letGo();
    if (keeps && turn.taken) return ontake?.(turn.taken.tile);
    judging = true;
    const slow = inPublic({ text: t('app-slow'), icon: 'wait' });
    const timer = setTimeout(() => say(slow), SLOW_MS);
    const refusal = await Promise.resolve(ondone?.(tableOf(turn.draft), turn.taken?.tile)).finally(
      () => {
        clearTimeout(timer);
        if (turn.remark === slow) turn.remark = null;
        judging = false;
      },
    );
    if (refusal) refuse(refusal);
  }

  function draw(): void {
    if (!mayEnd) return wait();
    if (pile === 0 && !passing) {
      return turn.showFault({ reason: 'row_not_empty', pieces: idsOf(offeredIn(turn.layout)) });
    }
    givingUp = !givingUp && (turn.changed.length > 0 || !!turn.taken);
    if (!givingUp) ondraw?.();
  }
</script>

<main class={{ watching: !position.rack, 'with-row': position.faceUp }}>
  <header>{@render header?.()}</header>
  <Prompt
    {action}
    {message}
    {overheard}
    onask={() => (asked += 1)}
    onskip={coach.scene ? () => coach.skip() : onskip}
  />
  <Board
    layout={coach.scene?.layout ?? turn.layout}
    marks={{
      chosen: turn.chosen,
      own: turn.own,
      faulty: turn.faulty,
      hinted,
      fresh,
      taken: turn.taken ? [turn.taken.id] : [],
      counted: turn.counted?.pieces ?? [],
    }}
    changed={coach.scene ? [] : turn.changed}
    tableOpen={turn.tableOpen}
    hasRack={position.rack !== null}
    rackSize={turn.draft.start.rack.length}
    gap={turn.taken ? (turn.draft.start.faceUp?.indexOf(turn.taken) ?? -1) : -1}
    readonly={frozen}
    longest={puzzle &&
      [...position.table.flat(), ...(position.rack ?? [])].length + Number(!!position.faceUp)}
    placement={turn.placement}
    gestures={turn}
  />
  {#if overlay}<div class="overlay">{@render overlay()}</div>{/if}
  {#if footer}
    <div class="footer">{@render footer()}</div>
  {:else if ondone}
    <Tools
      {turn}
      {coach}
      {frozen}
      {pile}
      {passing}
      ready={mayEnd && !fault && !coach.short}
      active={mayEnd}
      hintDepth={hints?.depth ?? 0}
      onhint={hint}
      ondraw={ondraw && draw}
      ondone={done}
    />
  {/if}
  <p class="visually-hidden" aria-live="polite" data-announcer>{turn.announcement}</p>
</main>

{#if leading}
  {#key turn.draft}<GuidingHand {...leading} />{/key}
{:else if suggestion && (asked || pointsAfterMs)}
  {#key asked}<Pointer gesture={suggestion} afterMs={asked ? 0 : (pointsAfterMs ?? 0)} />{/key}
{/if}

{#if givingUp}
  <Question
    title={t('put-back-title', { passing })}
    spoken={overheard ? '' : undefined}
    onclose={() => (givingUp = false)}
  >
    {#snippet picture()}
      <span class="going-back row">
        <TileRow tiles={tilesOf(goingBack).slice(0, 4)} />
        <Icon name="undo" size="2.2rem" />
      </span>
    {/snippet}
    <Button icon="hand" label={t('put-back-no')} big tone="go" onclick={() => (givingUp = false)} />
    <Button {...drawButton(passing)} label={t('put-back-yes', { passing })} big onclick={draw} />
  </Question>
{/if}

<style>
  main {
    position: relative;
    display: grid;
    grid-template:
      'header' auto
      'prompt' auto
      'table' minmax(0, 1fr)
      'row' auto
      'rack' fit-content(42%)
      'tools' auto
      / minmax(0, 1fr);
    height: var(--screen-height);
    padding: var(--safe-area);
    overflow: hidden;
    overflow: clip;
    background: radial-gradient(ellipse at 50% 40%, transparent 45%, rgb(0 0 0 / 0.22));
    user-select: none;
    -webkit-touch-callout: none;
  }

  header {
    grid-area: header;
    min-height: 6px;
  }

  .overlay {
    z-index: 3;
    display: grid;
    grid-area: table;
    place-items: center;
    min-height: 0;
    pointer-events: none;
  }

  .footer {
    grid-area: tools;
    padding: 8px;
    background: url('/art/wood.svg') #b9793c;
    box-shadow: inset 0 2px 0 var(--wood-dark);
    color: var(--ink);
  }

  .going-back {
    --tile: 38px;
    gap: 8px;
  }

  /* A phone on its side has no height to stack things in: the rack moves beside the table. */
  @media (orientation: landscape) and (max-height: 500px) {
    main {
      grid-template:
        'header prompt' auto
        'table rack' minmax(0, 1fr)
        'table tools' auto
        / minmax(0, 1fr) max(276px, 36%);
    }

    .with-row {
      grid-template-areas: 'header prompt' 'table rack' 'table tools' 'row tools';
      grid-template-rows: auto minmax(0, 1fr) auto auto;
    }

    main > :global(.prompt) {
      align-self: center;
    }
  }
</style>
