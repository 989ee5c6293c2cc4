<!-- @component The play area, joined to a live game. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { askHint, needsNudge } from '../../api/games';
  import type { Move, Player, View } from '../../api/types';
  import type { Refusal } from '../../draft/faults';
  import { drawPicture } from '../../play/message';
  import Pile from '../../play/Pile.svelte';
  import PlayArea from '../../play/PlayArea.svelte';
  import type { SavedTurn } from '../../play/turn.svelte';
  import { sounds } from '../../sound/sounds.svelte';
  import type { LiveGame } from '../../sync/game.svelte';
  import { storedForPlayer } from '../../storage/stored';
  import { t } from '../../text/catalogue';
  import Finale from './Finale.svelte';
  import type { Playback } from './playback.svelte';
  import Header from './Header.svelte';
  import NextGame from './NextGame.svelte';
  import Nudge from './Nudge.svelte';
  import { promptFor } from './prompt';
  import { momentOf, newsFor } from './scenes';
  import StartingDraw from './StartingDraw.svelte';

  interface Props {
    view: View;
    player: Player;
    game: LiveGame;
    playback: Playback;
    /** Whether the game has overtaken something that the player was doing. */
    movedOn: boolean;
  }

  let { view, player, game, playback, movedOn = $bindable() }: Props = $props();

  const stored = untrack(() => storedForPlayer<SavedTurn>(player.id, `turn:${view.id}`));

  let area: PlayArea;
  let nudging = $state(false);
  let nudgedAt: number | undefined;
  let asking = $state(false);

  const scene = $derived(playback.scene);
  const moment = $derived(scene ?? momentOf(view));
  const seat = $derived(view.seats[view.you ?? -1]);
  const over = $derived(view.status !== 'playing' && !scene);
  const myTurn = $derived(seat !== undefined && view.turn === view.you && !scene);
  const waiting = $derived(!scene && !myTurn && !view.seats[view.turn ?? -1]?.bot);
  const news = $derived(newsFor(view.you, playback.events));
  const prompt = $derived(
    scene?.message ?? promptFor(view, { sending: game.sending, offline: game.offline, movedOn }),
  );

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
  });

  export const refuse = (refusal: Refusal): void => area.refuse(refusal);

  function send(move: Move): undefined {
    movedOn = nudging = false;
    game.play(view.version, move);
  }

  function draw(): void {
    area.startOver();
    send({ type: view.pile ? 'draw' : 'pass' });
  }

  async function drawOrNudge(): Promise<void> {
    const { version } = view;
    if (player.nudge_percent && nudgedAt !== version && !game.offline) {
      asking = true;
      const nudge = await needsNudge(view);
      asking = false;
      if (version !== view.version) return;
      nudgedAt = version;
      nudging = nudge;
    }
    if (!nudging) draw();
  }

  function showHint(): void {
    nudging = false;
    void area.hint();
  }
</script>

<!-- Once the player has had a look, there is no more need to say that the game moved on. -->
<svelte:document onpointerdown={() => scene || (movedOn = false)} />

{#snippet ending()}<Finale {view} readAloud={player.read_aloud} />{/snippet}

{#snippet watching()}
  <p role="img" aria-label={t('tools-pile', { pile: moment.pile })}><Pile count={moment.pile} /></p>
{/snippet}

<PlayArea
  bind:this={area}
  position={{
    table: moment.table,
    rack: moment.rack,
    tableOpen: view.table_on_opening || (seat?.opened ?? false),
  }}
  {prompt}
  readAloud={player.read_aloud}
  active={myTurn && !asking}
  readonly={!seat || view.status !== 'playing'}
  sending={game.sending}
  pile={moment.pile}
  hints={{ depth: player.hint_depth, ask: (depth) => askHint(view, depth) }}
  since={news.since}
  drawn={news.drawn}
  saved={stored.read()}
  onsave={(turn) => view.status === 'playing' && stored.write(turn)}
  ondone={(table) => send({ type: 'play', table })}
  ondraw={drawOrNudge}
  onskip={scene ? playback.skip : undefined}
  ondisturbed={() => (movedOn = true)}
  footer={over ? ending : seat ? undefined : watching}
>
  {#snippet header()}
    <Header {view} {moment} {player} offline={game.offline} onleft={game.refresh} />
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
    readAloud={player.read_aloud}
    onlook={() => (nudging = false)}
    onhint={player.hint_depth ? showHint : undefined}
    ondraw={draw}
  />
{/if}

<style>
  p {
    font-size: 1.2rem;
    text-align: center;
  }
</style>
