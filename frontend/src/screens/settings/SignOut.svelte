<!-- @component Asks, then signs this device or another out, for everybody on it. -->
<script lang="ts">
  import { signOutDevice } from '../../api/family';
  import type { Device } from '../../api/types';
  import { session } from '../../sync/session.svelte';
  import { listed } from '../../text/app';
  import { me } from '../../text/settings';
  import Confirm from '../../ui/Confirm.svelte';

  let { device, onclose }: { device: Device; onclose: () => void } = $props();

  const here = $derived(device.id === session.device?.id);
  const names = $derived(listed(device.players.map(({ name }) => name)));

  async function send(): Promise<void> {
    if (here) return session.signOut();
    await signOutDevice(device.id);
    onclose();
  }
</script>

<Confirm
  title={me.signOutTitle(names, here ? null : device.label)}
  detail={me.signOutDetail(device.players.some(({ role }) => role === 'parent'))}
  action={me.signOut}
  icon="leave"
  {send}
  {onclose}
/>
