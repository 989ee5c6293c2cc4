<!-- @component Offers notifications once, to someone who may have them and has a game with a person. -->
<script lang="ts">
  import type { Player, View } from '../../api/types';
  import { canPush, startPush } from '../../pwa/push';
  import { session } from '../../sync/session.svelte';
  import { keptOnDevice } from '../../sync/storage';
  import { home } from '../../text/home';
  import { notices } from '../../text/settings';
  import Button from '../../ui/Button.svelte';
  import { Errand } from '../../ui/errand.svelte';
  import Mishap from '../../ui/Mishap.svelte';

  let { player, games }: { player: Player; games: View[] } = $props();

  const kept = keptOnDevice<boolean>('push-offered');
  const errand = new Errand();

  let open = $state(canPush && Notification.permission === 'default' && !kept.read());

  const useful = $derived(
    games.some(({ seats, turn }) => turn !== null && seats.filter(({ bot }) => !bot).length > 1),
  );

  function close(): void {
    open = false;
    kept.write(true);
  }

  async function accept(): Promise<void> {
    const outcome = await startPush(player.id, session.me?.service.push_key ?? '');
    if (outcome === 'failed') errand.mishap = notices.failed;
    else close();
    await session.refresh();
  }
</script>

{#if open && useful && (player.role !== 'child' || player.notifications)}
  <div>
    <Button icon="bell" label={home.push} onclick={() => errand.run(accept)} />
    <Button icon="close" label={home.decline} pictureOnly onclick={close} />
  </div>
  <Mishap {errand} />
{/if}

<style>
  div {
    display: flex;
    justify-content: center;
    gap: 10px;
  }
</style>
