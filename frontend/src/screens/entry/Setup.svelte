<script lang="ts">
  import { answer, api } from '../../api/client';
  import type { Person } from '../../api/types';
  import { router } from '../../router.svelte';
  import { session } from '../../sync/session.svelte';
  import { app } from '../../text/app';
  import { credentials, setup, signIn } from '../../text/entry';
  import { avatarPicture } from '../../ui/art';
  import Button from '../../ui/Button.svelte';
  import Form from '../../ui/Form.svelte';
  import Notice from '../../ui/Notice.svelte';
  import TextField from '../../ui/TextField.svelte';
  import AvatarPicker from '../settings/AvatarPicker.svelte';
  import NameField from '../settings/NameField.svelte';
  import UsernameField from '../settings/UsernameField.svelte';
  import Doorway from './Doorway.svelte';
  import { enter, withZone } from './enter';

  const token = $derived(router.query('token') ?? '');

  const typed = $state({ family_name: '', name: '', username: '', password: '' });
  let avatar = $state<Person['avatar']>('bear');
  let another = $state(false);

  async function send(): Promise<void> {
    const me = await withZone((time_zone) =>
      answer(api.POST('/api/v1/families', { body: { ...typed, avatar, token, time_zone } })),
    );
    enter(me, '/parents/family');
  }
</script>

{#if session.player && session.family && !another}
  <Notice picture={avatarPicture(session.player.avatar)} title={setup.already(session.family.name)}>
    <Button icon="home" label={app.home} tone="go" href="/" />
    <Button icon="plus" label={setup.another} onclick={() => (another = true)} />
  </Notice>
{:else if !token && session.me?.service.signup === 'link'}
  <Notice icon="key" title={setup.noLink} detail={setup.noLinkDetail}>
    <Button icon="next" label={signIn.title} tone="go" href="/signin" />
  </Notice>
{:else}
  <Doorway title={setup.title}>
    <div class="card">
      <Form action={setup.action} icon="next" {send}>
        <NameField label={setup.familyName} name="family_name" bind:value={typed.family_name} />
        <NameField label={setup.name} hint={setup.nameHint} bind:value={typed.name} />
        <AvatarPicker bind:value={avatar} />
        <UsernameField hint={setup.onlyParents} bind:value={typed.username} />
        <TextField
          label={credentials.password}
          hint={credentials.passwordHint}
          name="password"
          type="password"
          autocomplete="new-password"
          bind:value={typed.password}
        />
      </Form>
    </div>
  </Doorway>
{/if}
