<!-- @component Chooses who plays on a device, and asks for a PIN where one would first be of use. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { fetchPeople, seatOnDevice, setCredentials } from '../../api/family';
  import type { Device } from '../../api/types';
  import { Fetched } from '../../sync/fetched.svelte';
  import { session } from '../../sync/session.svelte';
  import { t } from '../../text/catalogue';
  import Avatar from '../../ui/Avatar.svelte';
  import Form from '../../ui/Form.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Pick from '../../ui/Pick.svelte';
  import Picks from '../../ui/Picks.svelte';
  import PinField from '../settings/PinField.svelte';

  let { device, adding, onsaved }: { device: Device; adding?: string; onsaved: () => void } =
    $props();

  const people = new Fetched(fetchPeople);
  const chosen = new SvelteSet(
    untrack(() => [...device.players.map(({ id }) => id), ...(adding ? [adding] : [])]),
  );

  let pin = $state('');

  const parent = $derived(session.player);
  const wantsPin = $derived(parent && !parent.has_pin && chosen.has(parent.id) && chosen.size > 1);

  async function send(): Promise<void> {
    if (wantsPin && pin) await setCredentials({ pin });
    await seatOnDevice(device.id, [...chosen]);
    await session.refresh();
    onsaved();
  }
</script>

<Loaded from={people}>
  {#snippet children(everyone)}
    <Form action={t('form-save')} disabled={!chosen.size} {send}>
      <Picks legend={t('devices-share')} quiet hint={t('devices-share-hint')} width="4.6rem">
        {#each everyone as { id, name, avatar } (id)}
          <Pick
            label={name}
            chosen={chosen.has(id)}
            onpick={() => chosen.delete(id) || chosen.add(id)}
          >
            <Avatar {avatar} />
          </Pick>
        {/each}
      </Picks>
      {#if wantsPin}
        {const optional = $derived(parent?.has_password)}
        <PinField
          hint={optional ? t('devices-pin-optional') : undefined}
          required={!optional}
          bind:value={pin}
        />
      {/if}
    </Form>
  {/snippet}
</Loaded>
