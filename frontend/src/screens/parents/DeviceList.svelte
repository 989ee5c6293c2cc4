<!-- @component The family's devices, or one player's, with a way to connect another. -->
<script lang="ts">
  import { fetchDevices } from '../../api/family';
  import type { Device, Person } from '../../api/types';
  import { Fetched } from '../../sync/cache/fetched.svelte';
  import { session } from '../../sync/session/session.svelte';
  import { listed, t } from '../../text/catalogue';
  import { ago } from '../../text/dates';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import SignOut from '../settings/SignOut.svelte';
  import { devicesOf } from './devices';
  import Invite from './Invite.svelte';
  import DevicePlayersForm from './DevicePlayersForm.svelte';

  let { person }: { person?: Person } = $props();

  const devices = new Fetched(fetchDevices, { watchWhile: () => inviting });

  let sharing = $state.raw<Device | null>(null);

  let inviting = $state(false);

  function close(): void {
    sharing = null;
    inviting = false;
    void devices.refresh();
  }
</script>

<Loaded from={devices}>
  {#snippet children(all)}
    {#each person ? devicesOf(person, all) : all as device (device.id)}
      {const names = $derived(listed(device.players.map(({ name }) => name)))}
      {const here = $derived(device.id === session.device?.id)}
      <div class="device divided choices" role="group" aria-label="{device.label}: {names}">
        <span>
          {#each device.players as { id, avatar } (id)}<Avatar {avatar} size="40px" />{/each}
        </span>
        <p class="words">
          <strong>{names}</strong>
          <span class="hint">
            {device.label} · {here
              ? t('devices-this-one')
              : t('devices-last-used', { ago: ago(device.last_seen_at) })}
          </span>
          <span class="hint">{t('devices-joined', { at: new Date(device.created_at) })}</span>
        </p>
        <div class="actions row">
          <Button icon="people" label={t('devices-share')} onclick={() => (sharing = device)} />
          <SignOut {device} ondone={close} />
        </div>
      </div>
    {/each}
    {#if person}
      <Button
        icon="plus"
        label={t('player-page-connect')}
        tone="go"
        onclick={() => (inviting = true)}
      />
    {/if}
  {/snippet}
</Loaded>

{#if sharing}
  <Dialog title={t('devices-share')} onclose={close}>
    <DevicePlayersForm device={sharing} onsaved={close} />
  </Dialog>
{:else if inviting && person}
  <Invite {person} {devices} onclose={close} />
{/if}

<style>
  .device {
    align-items: center;
    justify-content: start;
  }

  p {
    flex-basis: 10rem;
  }

  .actions {
    flex-wrap: wrap;
    gap: 8px;
    font-size: 0.9rem;
  }

  .actions > :global(.button) {
    gap: 5px;
    padding-inline: 10px;
  }
</style>
