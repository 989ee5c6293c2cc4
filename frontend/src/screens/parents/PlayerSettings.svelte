<script lang="ts">
  import { untrack } from 'svelte';
  import { erasePlayer } from '../../api/family';
  import type { Player } from '../../api/types';
  import { router } from '../../router/router.svelte';
  import { session } from '../../sync/session/session.svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Form from '../../ui/Form.svelte';
  import Section from '../../ui/Section.svelte';
  import Switch from '../../ui/Switch.svelte';
  import AvatarPicker from '../settings/AvatarPicker.svelte';
  import Clock from '../settings/Clock.svelte';
  import { Editor } from '../settings/editor.svelte';
  import Language from '../settings/Language.svelte';
  import NameField from '../settings/NameField.svelte';
  import Allowance from './Allowance.svelte';
  import Cheers from './Cheers.svelte';
  import DeviceList from './DeviceList.svelte';
  import Help from './Help.svelte';
  import RoleForm from './RoleForm.svelte';

  let { player, onsaved }: { player: Player; onsaved: (player: Player) => void } = $props();

  const editor = new Editor(
    () => player,
    untrack(() => onsaved),
  );

  let name = $state(untrack(() => player.name));

  async function erase(): Promise<void> {
    await erasePlayer(player.id);
    await session.refresh();
    router.go('/parents/family', { replace: true });
  }
</script>

{#if player.role === 'child'}
  <Button
    icon="chart"
    label={t('player-page-learning', { name: player.name })}
    href="/parents/children/{player.id}"
  />
{:else if player.id === session.player?.id}
  <Button icon="key" label={t('player-page-own')} href="/me" />
{/if}
{#if player.role === 'child'}<Allowance {editor} />{/if}
<Help {editor} />
<Clock {editor} />
<Language {editor} />
{#if player.role === 'child'}
  <Section icon="bell" title={t('notifications-title')}>
    <Switch
      label={t('notifications-allow')}
      hint={t('notifications-allow-hint', { name: player.name })}
      bind:on={editor.fields.notifications}
    />
  </Section>
{/if}
{#if player.role !== 'child'}<Cheers person={player} />{/if}
<Section icon="phone" title={t('player-page-devices')}><DeviceList person={player} /></Section>
<Section icon="smile" title={t('player-page-about')}>
  <Form action={t('player-page-save-name')} tone="plain" send={() => editor.save({ name })}>
    <NameField label={t('new-player-name')} bind:value={name} />
  </Form>
  <AvatarPicker bind:value={editor.fields.avatar} />
  <RoleForm {editor} />
</Section>
<div class="choices">
  <Confirm
    label={t('player-page-erase', { name: player.name })}
    tone="danger"
    question={t('player-page-erase-title', { name: player.name })}
    detail="{t('player-page-erase-detail')} {t('backups-after-erasing')}"
    send={erase}
  />
</div>
