<!-- @component The switch for notifications on this device, or why there can be none. -->
<script lang="ts">
  import type { Player } from '../../api/types';
  import { installation } from '../../pwa/install.svelte';
  import { canPush, pushIsOn, startPush, stopPush } from '../../pwa/push';
  import { Fetched } from '../../sync/fetched.svelte';
  import { session } from '../../sync/session.svelte';
  import { notices } from '../../text/settings';
  import { Errand } from '../../ui/errand.svelte';
  import Mishap from '../../ui/Mishap.svelte';
  import Switch from '../../ui/Switch.svelte';

  let { player }: { player: Player } = $props();

  const errand = new Errand();
  const subscribed = new Fetched(async () => canPush && pushIsOn());

  const obstacle = $derived.by(() => {
    if (player.role === 'child' && !player.notifications) return notices.parentDecides;
    if (!isSecureContext) return notices.needHttps;
    if (!canPush) return installation.onIos ? notices.needInstall : notices.unsupported;
  });

  async function turn(on: boolean): Promise<void> {
    if (on) {
      const outcome = await startPush(player.id, session.me?.service.push_key ?? '');
      if (outcome !== 'on') errand.mishap = notices[outcome];
    } else {
      await stopPush(player.id);
    }
    await Promise.all([subscribed.refresh(), session.refresh()]);
  }
</script>

{#if obstacle}
  <p>{obstacle}</p>
{:else}
  <Switch
    label={notices.here}
    hint={notices.what}
    bind:on={() => player.notifications && !!subscribed.value, (on) => errand.run(() => turn(on))}
  />
  <Mishap {errand} />
{/if}
