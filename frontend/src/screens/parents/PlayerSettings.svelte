<script lang="ts">
  import { untrack } from 'svelte';
  import { erasePlayer } from '../../api/family';
  import type { Player } from '../../api/types';
  import { router } from '../../router.svelte';
  import { session } from '../../sync/session.svelte';
  import { newPlayer, playerPage as text } from '../../text/parents';
  import { notices } from '../../text/settings';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Form from '../../ui/Form.svelte';
  import Section from '../../ui/Section.svelte';
  import Switch from '../../ui/Switch.svelte';
  import AvatarPicker from '../settings/AvatarPicker.svelte';
  import Clock from '../settings/Clock.svelte';
  import { Editor } from '../settings/editor.svelte';
  import NameField from '../settings/NameField.svelte';
  import DeviceList from './DeviceList.svelte';
  import Help from './Help.svelte';

  let { player, onsaved }: { player: Player; onsaved: (player: Player) => void } = $props();

  const editor = new Editor(
    () => player,
    untrack(() => onsaved),
  );

  let name = $state(untrack(() => player.name));
  let erasing = $state(false);

  async function erase(): Promise<void> {
    await erasePlayer(player.id);
    await session.refresh();
    router.go('/parents/family', { replace: true });
  }
</script>

{#if player.role === 'child'}
  <Button icon="chart" label={text.learning(player.name)} href="/parents/children/{player.id}" />
{:else if player.id === session.player?.id}
  <Button icon="key" label={text.own} href="/me" />
{/if}
<Help {editor} />
<Clock {editor} />
{#if player.role === 'child'}
  <Section icon="bell" title={notices.title}>
    <Switch
      label={notices.allow}
      hint={notices.allowHint(player.name)}
      bind:on={
        () => editor.player.notifications, (notifications) => editor.change({ notifications })
      }
    />
  </Section>
{/if}
<Section icon="phone" title={text.devices}><DeviceList person={player} /></Section>
<Section icon="smile" title={text.about}>
  <Form action={text.saveName} tone="plain" send={() => editor.save({ name })}>
    <NameField label={newPlayer.name} bind:value={name} />
  </Form>
  <AvatarPicker bind:value={() => editor.player.avatar, (avatar) => editor.change({ avatar })} />
</Section>
<div class="choices">
  <Button
    icon="trash"
    label={text.erase(player.name)}
    tone="danger"
    onclick={() => (erasing = true)}
  />
</div>

{#if erasing}
  <Confirm
    title={text.eraseTitle(player.name)}
    detail={text.eraseDetail}
    action={text.erase(player.name)}
    icon="trash"
    send={erase}
    onclose={() => (erasing = false)}
  />
{/if}
