<!-- @component The play area, joined to a live game. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { goalOf } from '../../api/goals';
  import type { Move, Player, View } from '../../api/types';
  import { laid } from '../../draft/draft';
  import { readMeld } from '../../draft/melds';
  import { idsOf, tilesOf } from '../../draft/pieces';
  import { byNumber } from '../../draft/tiles';
  import { drawPicture, publicPart } from '../../play/message';
  import Pile from '../../play/Pile.svelte';
  import PlayArea from '../../play/PlayArea.svelte';
  import type { SavedTurn } from '../../play/turn.svelte';
  import { reloadIfUpgraded } from '../../pwa/upgrade';
  import { sounds } from '../../sound/sounds.svelte';
  import type { LiveGame } from '../../sync/game/live-game.svelte';
  import { storedForPlayer } from '../../storage/stored.svelte';
  import { reach, reached } from '../../sync/progress/milestones';
  import { session } from '../../sync/session/session.svelte';
  import { FIRST_FINALE, knows, noteUse } from '../../learning/teaching';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import { Advice } from './advice.svelte';
  import { Cheers } from './cheers.svelte';
  import type { Playback } from './playback.svelte';
  import Header from './Header.svelte';
  import NextGame from './NextGame.svelte';
  import { breaksRule, promptFor } from './prompt';
  import { momentOf, newsFor, type Scene } from './scenes';

  interface Props {
    view: View;
    player: Player;
    game: LiveGame;
    playback: Playback;
    /** The name of this device's player whose move is waiting to be sent. */
    sender?: string;
    /** Given while the turn is another's on this device. The rack is then out of sight. */
    onpass?: () => void;
  }

  let { view, player, game, playback, sender, onpass }: Props = $props();

  const source = untrack(() => game.source);
  const stored = untrack(() => storedForPlayer<SavedTurn>(player.id, `turn:${view.id}`));

  const advice = new Advice(source, () => player);
  const cheers = untrack(() => new Cheers(player, playback));

  /** How long the guide lets a beginner think before she points: in a first game, and later. */
  const FIRST_WAIT_MS = 6000;
  const WAIT_MS = 15_000;

  let area: PlayArea;
  /** The move that the guide is holding back, to say that there is a play. */
  let nudging = $state.raw<Move | null>(null);
  /** The ending that this play would bring. */
  let wins = $state<string | null>(null);
  let pending = $state(0);
  let asking = $state(false);
  /** Whether the game has overtaken something that the player was doing. */
  let movedOn = $state(false);

  const scene = $derived(playback.scene);
  const moment = $derived(scene ?? momentOf(view));
  const seat = $derived(onpass ? undefined : view.seats[view.you ?? -1]);
  const overheard = $derived(
    view.seats.some(
      (other) =>
        other.player !== player.id && !other.bot && session.playerIds.includes(other.player ?? ''),
    ),
  );
  const beginner = $derived(
    player.stage === 'learning_numbers' ||
      (player.role === 'child' && !player.stage && player.read_aloud && !!goalOf(view)),
  );
  // Only the deal comes out sorted: after that, the rack keeps the order that it has on screen.
  const rack = $derived(beginner && moment.rack ? [...moment.rack].sort(byNumber) : moment.rack);
  const pointsAfterMs = $derived(reached(player, FIRST_FINALE) ? WAIT_MS : FIRST_WAIT_MS);
  const passing = $derived(!view.pile && !view.face_up_tiles.length);
  const over = $derived(view.status !== 'playing' && !scene);
  const myTurn = $derived(seat !== undefined && view.turn === view.you && !scene && !game.behind);
  const waiting = $derived(
    view.version > 0 && !scene && !myTurn && !view.seats[view.turn ?? -1]?.bot,
  );
  const refusal = $derived(source.refusal);
  const news = $derived(newsFor(view.you, playback.events));
  const prompt = $derived.by(() => {
    if (scene) return onpass ? publicPart(scene.message) : scene.message;
    const { offline } = game;
    return promptFor(view, { sending: source.sending, sender, offline, movedOn, refusal });
  });

  onMount(() => playback.watch());

  $effect(() => {
    if (myTurn) untrack(() => sounds.play('turn'));
    else nudging = null;
  });

  $effect(() => {
    if (scene) untrack(() => accompany(scene));
  });

  $effect(() => {
    if (!over) return;
    // A turn prepared in vain is no part of the last table.
    untrack(() => area.startOver());
    stored.remove();
    source.dismissRefusal();
  });

  // A broken rule is shown on the tiles, like one that the app finds itself.
  $effect(() => {
    if (!refusal || !breaksRule(refusal) || !myTurn) return;
    untrack(() => area.refuse(refusal));
    source.dismissRefusal();
  });

  function accompany({ message, mood, counted, clever, used = [], explains }: Scene): void {
    if (counted) sounds.count(counted);
    else if (clever) sounds.play('clever');
    else if (mood === 'groan') sounds.play('groan');
    else sounds.play(message.picture === drawPicture ? 'draw' : mood ? 'meld' : 'place');
    if (explains) reach(player, explains);
    if (player.role === 'child') for (const tactic of used) noteUse(player, tactic);
  }

  function acknowledge(): void {
    if (scene) return;
    movedOn = false;
    if (refusal) source.dismissRefusal();
  }

  function send(move: Move): undefined {
    movedOn = false;
    nudging = null;
    source.move(view, move);
  }

  function giveUp(move: Move): void {
    if (move.type !== 'take') area.startOver();
    send(move);
  }

  /** Ends the turn with no tile laid, unless the guide has something to say first. */
  async function giveUpOrNudge(move: Move): Promise<void> {
    const { version } = view;
    asking = true;
    const word = game.offline ? null : await advice.beforeGivingUp(version);
    asking = false;
    if (version !== view.version) return;
    if (word && 'wins' in word) [nudging, wins] = [move, word.wins];
    else if (word && move.type === 'draw') area.suggest(word.take);
    else giveUp(move);
  }

  function save(turn: SavedTurn): void {
    const inMelds = turn.draft.table.filter((row) => readMeld(tilesOf(row))).flat();
    pending = laid(turn.draft).filter(({ id }) => idsOf(inMelds).includes(id)).length;
    if (seat && view.status === 'playing') stored.write(turn);
  }

  function goAhead(): undefined {
    if (nudging) giveUp(nudging);
  }

  function showHint(): void {
    if (nudging?.type === 'take') area.startOver();
    nudging = null;
    void area.hint();
  }
</script>

<!-- Once the player has had a look, there is no more need to say that the game moved on. -->
<svelte:document onpointerdown={acknowledge} />

{#snippet ending()}
  {#await import('./Finale.svelte').catch(reloadIfUpgraded) then { default: Finale }}
    <Finale {view} {player} {source} />
  {:catch}
    <div class="choices"><Button icon="home" label={t('app-home')} href="/" /></div>
  {/await}
{/snippet}

{#snippet watching()}
  <div class="watching choices">
    <p role="img" aria-label={t('tools-pile', { pile: moment.pile })}>
      <Pile count={moment.pile} />
    </p>
    {#if onpass}<Button icon="hand" label={t('hand-over-pass')} tone="go" onclick={onpass} />{/if}
  </div>
{/snippet}

<PlayArea
  bind:this={area}
  position={{
    table: moment.table,
    rack: onpass ? null : rack,
    faceUp: view.face_up ? moment.faceUp : undefined,
    opened: seat?.opened ?? false,
    rules: view,
  }}
  {prompt}
  active={myTurn && !asking}
  readonly={!seat || view.status !== 'playing'}
  sending={source.sending}
  {overheard}
  pile={moment.pile}
  hints={{
    depth: player.hint_depth,
    first: beginner ? 2 : 1,
    ask: (depth) => advice.hint(view.version, depth),
  }}
  pointsAfterMs={beginner ? pointsAfterMs : undefined}
  guarded={beginner && !knows(player, 'borrow')}
  since={news.since}
  drawn={news.drawn}
  saved={onpass ? null : stored.read()}
  onsave={save}
  ondone={(table, take) => send({ type: 'play', table, take })}
  ontake={(tile) => giveUpOrNudge({ type: 'take', tile })}
  ondraw={() => giveUpOrNudge({ type: passing ? 'pass' : 'draw' })}
  onskip={scene ? playback.skip : undefined}
  ondisturbed={() => (movedOn = true)}
  footer={over ? ending : seat ? undefined : watching}
>
  {#snippet header()}
    <Header
      {view}
      {moment}
      {pending}
      {player}
      {source}
      offline={game.offline}
      onleft={game.refresh}
      onsticker={cheers.onsticker}
    />
  {/snippet}
  {#snippet action()}
    {#if waiting}<NextGame after={view.id} player={player.id} />{/if}
  {/snippet}
  {#snippet overlay()}
    <!-- The guide's line says it too, so nothing is lost if these cannot be fetched. -->
    {#if scene?.startingDraw}
      {const draw = $derived(scene.startingDraw)}
      {#await import('./StartingDraw.svelte').catch(() => null) then loaded}
        {#key draw}{#if loaded}<loaded.default seats={view.seats} {...draw} />{/if}{/key}
      {/await}
    {:else if scene?.clever}
      {const tactic = $derived(scene.clever)}
      {#await import('./Celebration.svelte').catch(() => null) then loaded}
        {#key tactic}{#if loaded}<loaded.default {tactic} />{/if}{/key}
      {/await}
    {/if}
  {/snippet}
</PlayArea>

{#if nudging}
  {#await import('./Nudge.svelte').catch(goAhead) then loaded}
    {#if loaded}<loaded.default
        {passing}
        {wins}
        taking={nudging.type === 'take' ? nudging.tile : undefined}
        {overheard}
        onlook={() => (nudging = null)}
        onhint={player.hint_depth ? showHint : undefined}
        ondraw={goAhead}
      />{/if}{/await}
{:else if advice.offer}
  {const offer = $derived(advice.offer)}
  {#await import('./LessonOffer.svelte').catch(offer.decline) then loaded}
    {#if loaded}<loaded.default
        tactic={offer.tactic}
        game={view.id}
        {overheard}
        onclose={offer.decline}
      />{/if}
  {/await}
{/if}

<style>
  .watching {
    align-items: center;
    gap: 24px;
  }

  p {
    font-size: 1.2rem;
  }
</style>
