<script lang="ts">
  import { answer, api } from '../../api/client';
  import { router } from '../../router.svelte';
  import { session } from '../../sync/session.svelte';
  import { credentials, signIn } from '../../text/entry';
  import Button from '../../ui/Button.svelte';
  import Form from '../../ui/Form.svelte';
  import Section from '../../ui/Section.svelte';
  import TextField from '../../ui/TextField.svelte';
  import UsernameField from '../settings/UsernameField.svelte';
  import Doorway from './Doorway.svelte';
  import { enter } from './enter';

  const body = $state({ username: '', password: '' });

  async function send(): Promise<void> {
    const game = router.query('game');
    const me = await answer(api.POST('/api/v1/auth/login', { body }));
    enter(me, game ? `/games/${encodeURIComponent(game)}` : '/');
  }
</script>

<Doorway title={signIn.title}>
  <Button icon="phone" label={signIn.code} tone="sun" big href="/join" />
  <Section icon="key" title={signIn.parents}>
    <Form action={signIn.title} icon="next" {send}>
      <UsernameField bind:value={body.username} />
      <TextField
        label={credentials.password}
        hint={signIn.forgotten}
        name="password"
        type="password"
        autocomplete="current-password"
        bind:value={body.password}
      />
    </Form>
  </Section>
  {#if session.me?.service.signup === 'open'}
    <Button icon="plus" label={signIn.newFamily} href="/setup" />
  {/if}
</Doorway>
