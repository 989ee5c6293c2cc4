<!-- @component The play area, joined to a live game. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Move, Player, View } from '../../api/types';
  import { drawPicture, publicPart } from '../../play/message';
  import Pile from '../../play/Pile.svelte';
  import PlayArea from '../../play/PlayArea.svelte';
  import type { SavedTurn } from '../../play/turn.svelte';
  import { sounds } from '../../sound/sounds.svelte';
  import type { LiveGame } from '../../sync/live-game.svelte';
  import { storedForPlayer } from '../../storage/stored.svelte';
  import { session } from '../../sync/session.svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Finale from './Finale.svelte';
  import type { Playback } from './playback.svelte';
  import Header from './Header.svelte';
  import NextGame from './NextGame.svelte';
  import Nudge from './Nudge.svelte';
  import { breaksRule, promptFor } from './prompt';
  import { momentOf, newsFor } from './scenes';
  import StartingDraw from './StartingDraw.svelte';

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

  let area: PlayArea;
  let nudging = $state(false);
  let nudgedAt: number | undefined;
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
  const over = $derived(view.status !== 'playing' && !scene);
  const myTurn = $derived(seat !== undefined && view.turn === view.you && !scene && !game.behind);
  const waiting = $derived(!scene && !myTurn && !view.seats[view.turn ?? -1]?.bot);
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
    else nudging = false;
  });

  $effect(() => {
    if (scene) untrack(() => sounds.play(scene.message.picture === drawPicture ? 'draw' : 'place'));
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

  function acknowledge(): void {
    if (scene) return;
    movedOn = false;
    if (refusal) source.dismissRefusal();
  }

  function send(move: Move): undefined {
    movedOn = nudging = false;
    source.move(view.version, move);
  }

  function draw(): void {
    area.startOver();
    send({ type: view.pile ? 'draw' : 'pass' });
  }

  async function drawOrNudge(): Promise<void> {
    const { version } = view;
    if (player.nudge_percent && nudgedAt !== version && !game.offline) {
      asking = true;
      const nudge = await source.nudge(version);
      asking = false;
      if (version !== view.version) return;
      nudgedAt = version;
      nudging = nudge?.nudge ?? false;
    }
    if (!nudging) draw();
  }

  function showHint(): void {
    nudging = false;
    void area.hint();
  }
</script>

<!-- Once the player has had a look, there is no more need to say that the game moved on. -->
<svelte:document onpointerdown={acknowledge} />

{#snippet ending()}<Finale {view} {source} readAloud={player.read_aloud} />{/snippet}

{#snippet watching()}
  <div class="watching">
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
    rack: onpass ? null : moment.rack,
    opened: seat?.opened ?? false,
    rules: view,
  }}
  {prompt}
  readAloud={player.read_aloud}
  active={myTurn && !asking}
  readonly={!seat || view.status !== 'playing'}
  sending={source.sending}
  {overheard}
  pile={moment.pile}
  hints={{ depth: player.hint_depth, ask: (depth) => source.hint(view.version, depth) }}
  since={news.since}
  drawn={news.drawn}
  saved={onpass ? null : stored.read()}
  onsave={(turn) => seat && view.status === 'playing' && stored.write(turn)}
  ondone={(table) => send({ type: 'play', table })}
  ondraw={drawOrNudge}
  onskip={scene ? playback.skip : undefined}
  ondisturbed={() => (movedOn = true)}
  footer={over ? ending : seat ? undefined : watching}
>
  {#snippet header()}
    <Header {view} {moment} {player} {source} offline={game.offline} onleft={game.refresh} />
  {/snippet}
  {#snippet action()}
    {#if waiting}<NextGame after={view.id} player={player.id} />{/if}
  {/snippet}
  {#snippet overlay()}
    {#if scene?.startingDraw}
      {#key scene}<StartingDraw seats={view.seats} {...scene.startingDraw} />{/key}
    {/if}
  {/snippet}
</PlayArea>

{#if nudging}
  <Nudge
    passing={!view.pile}
    readAloud={player.read_aloud && !overheard}
    onlook={() => (nudging = false)}
    onhint={player.hint_depth ? showHint : undefined}
    ondraw={draw}
  />
{/if}

<style>
  .watching {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 24px;
  }

  p {
    font-size: 1.2rem;
  }
</style>
