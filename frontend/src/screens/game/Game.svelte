<!-- @component Follows one game for one player, and chooses what to show of it. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Problem } from '../../api/problems';
  import type { Player } from '../../api/types';
  import { LiveGame } from '../../sync/game.svelte';
  import { session } from '../../sync/session.svelte';
  import { app, titled } from '../../text/app';
  import { game as text } from '../../text/game';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Bedtime from './Bedtime.svelte';
  import { Follower } from './follower.svelte';
  import GameTable from './GameTable.svelte';
  import HandOver from './HandOver.svelte';

  let { id, player }: { id: string; player: Player } = $props();

  let table = $state<GameTable>();
  let movedOn = $state(false);
  /** The version at which this player chose to keep a shared device. */
  let keptAt = $state<number>();

  const follower: Follower = new Follower((version) => game.saw(version));
  const game = untrack(
    () => new LiveGame(id, player.id, { changed: (known) => follower.follow(known), refused }),
  );

  const view = $derived(follower.view);
  const heir = $derived.by(() => {
    const seat = view?.seats[view.turn ?? -1];
    const watching = follower.watched && follower.scene;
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
  <title>{view ? titled(text.title(view.seats.map((seat) => seat.name))) : app.name}</title>
</svelte:head>

{#if game.missing || (game.offline && !view)}
  <Notice
    icon={game.missing ? 'question' : 'offline'}
    title={game.missing ? text.missing : app.unreachable}
  >
    <Button icon="home" label={app.home} tone="go" big href="/" />
  </Notice>
{:else if view && heir}
  <HandOver from={player} to={heir} onstay={() => (keptAt = view.version)} />
{:else if view?.status === 'playing' && view.you !== null && player.bedtime_ends_at}
  <Bedtime until={new Date(player.bedtime_ends_at)} readAloud={player.read_aloud} />
{:else if view}
  <GameTable bind:this={table} bind:movedOn {view} {player} {game} {follower} />
{/if}
