<script lang="ts">
  import { setCredentials } from '../../api/family';
  import { session } from '../../sync/session.svelte';
  import { secrets } from '../../text/settings';
  import Button from '../../ui/Button.svelte';
  import { wordsFor } from '../../ui/errand.svelte';
  import Form from '../../ui/Form.svelte';
  import Section from '../../ui/Section.svelte';
  import { toast } from '../../ui/toast.svelte';
  import PinField from './PinField.svelte';

  let typed = $state('');

  async function save(pin: string): Promise<void> {
    session.adopt(await setCredentials({ pin }));
    typed = '';
    toast.saved();
  }

  const remove = () => save('').catch((error: unknown) => toast.failed(wordsFor(error)));
</script>

<Section icon="lock" title={secrets.pinTitle}>
  <p class="hint">{secrets.pinWhy}</p>
  <Form action={secrets.savePin} tone="plain" send={() => save(typed)}>
    <PinField bind:value={typed} />
  </Form>
  {#if session.player?.has_pin && session.player.has_password}
    <Button icon="trash" label={secrets.removePin} onclick={remove} />
  {/if}
</Section>
