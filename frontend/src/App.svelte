<script lang="ts">
  import { shrug } from './api/problems';
  import { router } from './router.svelte';
  import { resolve } from './routes';
  import { outbox } from './sync/outbox.svelte';
  import { session } from './sync/session.svelte';
  import { socket } from './sync/socket.svelte';
  import { app } from './text/app';
  import Button from './ui/Button.svelte';
  import Notice from './ui/Notice.svelte';

  const { route, params } = $derived(resolve(router.path));
  const screen = $derived(route.load());
  const playerId = $derived(session.player?.id);
  const allowed = $derived(route.open || playerId !== undefined);

  void session.refresh();

  $effect(() => {
    if (session.known && !allowed) router.go('/signin', { replace: true });
  });

  // The socket and the queued moves belong to whoever is playing on this device now.
  $effect(() => {
    if (playerId !== undefined) return socket.connect();
  });
  $effect(() => {
    if (playerId !== undefined) return outbox.deliverFor(playerId);
  });

  // Leaving the parents' pages locks a shared device. A failed try is repeated after each refresh.
  $effect(() => {
    const unlocked = session.device?.shared && !session.device.locked;
    if (unlocked && !/^\/(parents|me)\b/.test(router.path)) session.lock().catch(shrug);
  });
</script>

<svelte:window onpopstate={router.sync} onclick={router.followLink} />

{#snippet unreachable()}
  <Notice icon="offline" title={app.unreachable}>
    <Button icon="again" label={app.tryAgain} tone="go" onclick={() => location.reload()} />
  </Notice>
{/snippet}

{#if session.known && allowed}
  {#key router.path}
    {#await screen then { default: Screen }}
      <Screen {...params} />
    {:catch}
      {@render unreachable()}
    {/await}
  {/key}
{:else if session.unreachable}
  {@render unreachable()}
{/if}
