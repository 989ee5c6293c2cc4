<!-- @component Follows one game for one player, and chooses what to show of it. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Problem } from '../../api/problems';
  import type { Player } from '../../api/types';
  import { LiveGame } from '../../sync/game.svelte';
  import { session } from '../../sync/session.svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Bedtime from './Bedtime.svelte';
  import { Playback } from './playback.svelte';
  import GameTable from './GameTable.svelte';
  import HandOver from './HandOver.svelte';

  let { id, player }: { id: string; player: Player } = $props();

  let table = $state<GameTable>();
  let movedOn = $state(false);
  /** The version at which this player chose to keep a shared device. */
  let keptAt = $state<number>();

  const playback: Playback = new Playback((version) => game.saw(version));
  const game = untrack(
    () => new LiveGame(id, player.id, { changed: (known) => playback.follow(known), refused }),
  );

  const view = $derived(playback.view);
  const nextPlayer = $derived.by(() => {
    const seat = view?.seats[view.turn ?? -1];
    const watching = playback.watched && playback.scene;
    if (watching || keptAt === view?.version || seat?.bot || seat?.player === player.id) return;
    return session.device?.players.find((person) => person.id === seat?.player);
  });

  function refused(problem: Problem): void {
    if (problem.code === 'bedtime') void session.refresh();
    else if (problem.status === 409) movedOn = true;
    else table?.refuse(problem);
  }

  onMount(() => game.open());
</script>

<svelte:head>
  <title
    >{view
      ? t('app-titled', { screen: t('game-title', { names: view.seats.map((seat) => seat.name) }) })
      : t('app-name')}</title
  >
</svelte:head>

{#if game.missing || (game.offline && !view)}
  <Notice
    icon={game.missing ? 'question' : 'offline'}
    title={game.missing ? t('game-missing') : t('app-unreachable')}
  >
    <Button icon="home" label={t('app-home')} tone="go" big href="/" />
  </Notice>
{:else if view && nextPlayer}
  <HandOver from={player} to={nextPlayer} onstay={() => (keptAt = view.version)} />
{:else if view?.status === 'playing' && view.you !== null && player.bedtime_ends_at}
  <Bedtime until={new Date(player.bedtime_ends_at)} readAloud={player.read_aloud} />
{:else if view}
  <GameTable bind:this={table} bind:movedOn {view} {player} {game} {playback} />
{/if}
