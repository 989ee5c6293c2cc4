<script lang="ts">
  import { untrack } from 'svelte';
  import { network } from './api/network.svelte';
  import { ignoreApiError } from './api/problems';
  import { knowsGame } from './api/stages';
  import { manner } from './guide/manner.svelte';
  import { followInbox } from './pwa/badges.svelte';
  import { welcomeDue } from './pwa/install.svelte';
  import { forgetPush } from './pwa/push';
  import { reloadIfUpgraded } from './pwa/upgrade';
  import { followWorker } from './pwa/worker.svelte';
  import { match, router } from './router/router.svelte';
  import { resolve } from './routes';
  import { inbox } from './sync/game/inbox.svelte';
  import { language } from './sync/session/language.svelte';
  import { clock } from './sync/session/clock.svelte';
  import { deliver } from './sync/unsent';
  import { followProgress } from './sync/progress/following';
  import { session } from './sync/session/session.svelte';
  import { socket } from './sync/session/socket';
  import { deviceGames, storedTrip } from './sync/game/on-device';
  import { lastTap } from './ui/last-tap.svelte';
  import TapShield from './ui/TapShield.svelte';
  import Unreachable from './ui/Unreachable.svelte';

  const { route, params } = $derived(resolve(router.path));
  const screen = $derived(untrack(route.load).catch(reloadIfUpgraded));
  const playerId = $derived(session.player?.id);
  const deviceId = $derived(session.device?.id);
  /** After a restore, whatever was shown or followed starts afresh. */
  const playersHere = $derived(session.device && `${session.playerIds} ${session.restoreId}`);
  const allowed = $derived(route.open || playerId !== undefined);
  const signedOut = $derived(session.known && playerId === undefined);
  /** A notification names the player whom it was for. */
  const addressee = $derived(router.query('player'));
  const handingOver = $derived(route.pattern === '/games/:id' && addressee !== null);

  /** A screen waits for its player's language, so that it says nothing in the last player's. */
  const inLanguage = <Loaded,>(loading: Promise<Loaded>) =>
    untrack(() => language.load()).then(() => loading);

  void session.refresh();
  followWorker();
  followInbox();

  $effect(() => void language.load());
  $effect.pre(() => {
    manner.readsAloud = !!session.player?.read_aloud;
    manner.pointsUnasked = !(session.player && knowsGame(session.player));
  });
  $effect(() => {
    if (!session.known || allowed) return;
    const game = match('/games/:id', router.path)?.id;
    router.go(game ? `/signin?game=${game}` : '/signin', { replace: true });
  });
  $effect(() => {
    if (signedOut) forgetPush().catch(() => {});
  });
  $effect(() => {
    if (!handingOver || !addressee || deviceId === undefined) return;
    void session
      .switchTo(addressee)
      .catch(ignoreApiError)
      .then(() => router.go(router.path, { replace: true }));
  });

  // The socket, the queue and the inbox serve all the players of this device.
  $effect(() => (deviceId ? socket.connect() : undefined));
  $effect(() => (deviceId ? untrack(deliver) : undefined));
  $effect(() => (deviceId ? untrack(() => clock.run()) : undefined));
  $effect(() => (playersHere ? inbox.follow() : undefined));
  $effect(() => (playersHere ? followProgress() : undefined));

  $effect(() => {
    if (!storedTrip.current && !deviceGames.all.length) return;
    void import('./sync/trips/following.svelte').then(({ followTrips }) => followTrips());
  });

  // Nothing is pushed when somebody falls asleep or wakes.
  $effect(() => {
    const seconds = session.family?.sleep_changes_in;
    if (seconds == null) return;
    const timer = setTimeout(socket.fetchAll, seconds * 1000);
    return () => clearTimeout(timer);
  });

  // Leaving the parents' pages locks a shared device. A failed try is repeated after each refresh.
  $effect(() => {
    const unlocked = session.device?.shared && !session.device.locked;
    const needed = session.keepUnlocked || /^\/(parents|me)\b/.test(router.path);
    if (unlocked && !needed) session.lock().catch(ignoreApiError);
  });
</script>

<svelte:window onpopstate={router.sync} onclick={router.followLink} onclickcapture={lastTap.note} />

{#if session.known && allowed && !handingOver}
  {#key `${router.path} ${playerId} ${session.restoreId}`}
    {#await inLanguage(screen) then { default: Screen }}
      <Screen {...params} player={session.player} />
    {:catch}
      <Unreachable onretry={() => location.reload()} />
    {/await}
  {/key}
{:else if !session.known && (session.unreachable || network.slow)}
  <Unreachable onretry={() => location.reload()} />
{/if}
{#if session.player && welcomeDue.current}
  {#await import('./screens/me/Welcome.svelte').catch(() => null) then loaded}
    {#if loaded && session.player}<loaded.default player={session.player} />{/if}
  {/await}
{/if}
<TapShield />
