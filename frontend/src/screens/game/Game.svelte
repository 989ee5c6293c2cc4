<!-- @component Follows one game for one player, and chooses what to show of it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { toldApart } from '../../api/authors';
  import type { Player } from '../../api/types';
  import { LiveGame } from '../../sync/game/live-game.svelte';
  import { hasUnsentMove } from '../../sync/game/moves';
  import { ServerSource } from '../../sync/game/server-source';
  import { session } from '../../sync/session/session.svelte';
  import { reached } from '../../sync/progress/milestones';
  import { hasUsed, isNewToJokers, ROW_EXPLAINED } from '../../learning/teaching';
  import { tripSources } from '../../sync/trips/load';
  import { t } from '../../text/catalogue';
  import { displayName } from '../../text/names';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import TimeLimits from '../rest/TimeLimits.svelte';
  import GameTable from './GameTable.svelte';
  import HandOver from './HandOver.svelte';
  import { Playback } from './playback.svelte';

  let { id, player }: { id: string; player: Player } = $props();

  /** Whether this player chose to keep a shared device on another's turn. */
  let staying = $state(false);

  let jokerQueued = false;

  const playback: Playback = new Playback((version) => game.saw(version), {
    celebrates: (tactic) => player.role === 'child' && !hasUsed(player, tactic),
    explainsRow: () => !reached(player, ROW_EXPLAINED),
    explainsJoker: () => !jokerQueued && (jokerQueued = isNewToJokers(player)),
  });
  const game = new LiveGame(
    untrack(() => tripSources?.deviceSource(id, player.id) ?? new ServerSource(id, player.id)),
    ({ view, events }) => playback.follow({ view: toldApart(view), events }),
  );

  const view = $derived(playback.view);
  const names = $derived(view?.seats.map(displayName));
  const title = $derived(
    names ? t('app-titled', { screen: t('game-title', { names }) }) : t('app-name'),
  );
  const missing = $derived(game.status === 'missing');

  /** The player on this device whose move has not reached the server yet. */
  const sender = $derived(
    view?.seats.find((seat) => seat.player && hasUnsentMove(seat.player, id)),
  );

  /** Another player of this device, if the turn is theirs or will be once a queued move is sent. */
  const nextPlayer = $derived.by(() => {
    if (view?.turn == null || (playback.watched && playback.scene && !staying)) return;
    const queued = sender === view.seats[view.turn];
    if (queued && game.source.sending && !game.offline) return;
    const seat = view.seats[(view.turn + Number(queued)) % view.seats.length];
    if (seat?.bot || seat?.player === player.id) return;
    const person = session.device?.players.find((each) => each.id === seat?.player);
    return person && seat && { id: person.id, name: seat.name, avatar: seat.avatar };
  });

  // The choice to stay lasts until the turn passes on.
  const nextId = $derived(nextPlayer?.id);
  $effect.pre(() => {
    void nextId;
    staying = false;
  });
</script>

<svelte:head><title>{title}</title></svelte:head>

{#if missing || (game.offline && !view)}
  <Notice
    icon={missing ? 'question' : 'offline'}
    title={missing ? t('game-missing') : t('app-unreachable')}
  >
    <Button icon="home" label={t('app-home')} tone="go" big href="/" />
  </Notice>
{:else if tripSources?.isStuck(id)}
  {#await import('../trips/Stuck.svelte') then { default: Stuck }}
    <Stuck />
  {/await}
{:else if view && nextPlayer && !staying}
  <!-- A saved view may be out of date, and name the player who has just passed the device on. -->
  {#if game.status !== 'saved' || game.offline}
    <HandOver from={player} to={nextPlayer} onstay={() => (staying = true)} />
  {/if}
{:else if view}
  <TimeLimits
    {player}
    task={view.turn === view.you ? view.version : null}
    exempt={view.status !== 'playing' || view.you === null}
    refused={game.source.refusal?.code === 'bedtime'}
  >
    {#key staying}
      <GameTable
        {view}
        {player}
        {game}
        {playback}
        sender={sender?.name}
        onpass={staying ? () => (staying = false) : undefined}
      />
    {/key}
  </TimeLimits>
{/if}
