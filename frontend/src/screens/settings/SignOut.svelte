<!-- @component The button that signs this device or another out, for everybody on it. -->
<script lang="ts">
  import { signOutDevice } from '../../api/family';
  import type { Device } from '../../api/types';
  import { session } from '../../sync/session/session.svelte';
  import { clearEverything, sendEverything, unsentWork } from '../../sync/unsent';
  import { t } from '../../text/catalogue';
  import Confirm from '../../ui/Confirm.svelte';

  let { device, ondone }: { device: Device; ondone?: () => void } = $props();

  const here = $derived(device.id === session.device?.id);
  const names = $derived(device.players.map(({ name }) => name));
  const { games, others } = $derived(here ? unsentWork() : { games: 0, others: 0 });
  const lost = $derived([
    ...(games ? [t('trips-sign-out', { count: games })] : []),
    ...(others ? [t('trips-sign-out-unsent')] : []),
  ]);

  async function send(): Promise<void> {
    if (!here) return signOutDevice(device.id).then(ondone);
    await sendEverything();
    await session.signOut();
    await clearEverything();
  }
</script>

<Confirm
  question={t('me-sign-out-title', { names, here, device: device.label })}
  detail={t('me-sign-out-detail', {
    password: device.players.some(({ role }) => role === 'parent'),
  })}
  warning={lost.join(' ') || null}
  label={t('me-sign-out')}
  icon="leave"
  {send}
  onask={() => here && sendEverything()}
/>
