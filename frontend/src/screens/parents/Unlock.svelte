<!-- @component Asks for a parent's PIN or password on a shared device, whoever is holding it. -->
<script lang="ts">
  import { session } from '../../sync/session/session.svelte';
  import { t } from '../../text/catalogue';
  import Avatar from '../../ui/Avatar.svelte';
  import Form from '../../ui/Form.svelte';
  import Pick from '../../ui/Pick.svelte';
  import Picks from '../../ui/Picks.svelte';
  import SecretField from '../settings/SecretField.svelte';

  const parents = $derived(session.parentsHere);

  let picked = $state(session.player?.id);
  let secret = $state('');

  const parent = $derived(parents.find(({ id }) => id === picked) ?? parents[0]);
</script>

{#if parent}
  <Form
    action={t('unlock-action')}
    icon="key"
    send={() => session.unlock(parent.id, secret)}
    messages={{ bad_credentials: t('unlock-wrong') }}
  >
    {#if parents.length > 1}
      <Picks legend={t('unlock-who')} stretch>
        {#each parents as { id, name, avatar } (id)}
          <Pick label={name} group="parent" chosen={id === parent.id} onpick={() => (picked = id)}>
            <Avatar {avatar} />
          </Pick>
        {/each}
      </Picks>
    {/if}
    <SecretField label={t('unlock-secret', { name: parent.name })} bind:value={secret} />
  </Form>
{/if}
