<script lang="ts">
  import { untrack } from 'svelte';
  import { answer, api } from '../../api/client';
  import type { Family } from '../../api/types';
  import { session } from '../../sync/session.svelte';
  import { forms } from '../../text/app';
  import { setup } from '../../text/entry';
  import { family } from '../../text/parents';
  import { clock } from '../../text/settings';
  import Form from '../../ui/Form.svelte';
  import Section from '../../ui/Section.svelte';
  import Select from '../../ui/Select.svelte';
  import { toast } from '../../ui/toast.svelte';
  import NameField from '../settings/NameField.svelte';
  import { zoneOptions } from '../settings/zones';

  let { stored }: { stored: Family } = $props();

  const body = $state(untrack(() => ({ name: stored.name, time_zone: stored.time_zone })));
  const zones = zoneOptions(body.time_zone);

  async function send(): Promise<void> {
    await answer(api.PATCH('/api/v1/family', { body }));
    await session.refresh();
    toast.saved();
  }
</script>

<Section icon="home" title={family.about}>
  <Form action={forms.save} tone="plain" {send}>
    <NameField label={setup.familyName} bind:value={body.name} />
    <Select label={clock.zone} hint={family.zoneHint} options={zones} bind:value={body.time_zone} />
  </Form>
</Section>
