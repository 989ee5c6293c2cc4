<!-- @component For adults: one reminder, and email where the service can send it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { session } from '../../sync/session.svelte';
  import { notices } from '../../text/settings';
  import Form from '../../ui/Form.svelte';
  import Select from '../../ui/Select.svelte';
  import Switch from '../../ui/Switch.svelte';
  import TextField from '../../ui/TextField.svelte';
  import type { Editor } from '../settings/editor.svelte';

  let { editor }: { editor: Editor } = $props();

  const DAYS = [null, 1, 2, 3, 5, 7, 14];

  let email = $state(untrack(() => editor.player.email));

  const player = $derived(editor.player);
  const days = $derived(
    DAYS.includes(player.reminder_days) ? DAYS : [...DAYS, player.reminder_days],
  );

  const send = () => editor.save({ email, email_notices: !!email && player.email_notices });
</script>

{#if session.me?.service.email || player.email}
  <Form action={notices.saveEmail} tone="plain" {send}>
    <TextField
      label={notices.email}
      hint={notices.emailHint}
      name="email"
      type="email"
      autocomplete="email"
      required={false}
      bind:value={email}
    />
  </Form>
{/if}
{#if session.me?.service.email && player.email}
  <Switch
    label={notices.byEmail}
    hint={notices.byEmailHint}
    bind:on={() => player.email_notices, (email_notices) => editor.change({ email_notices })}
  />
{/if}
{#if player.notifications || player.email_notices}
  <Select
    label={notices.reminder}
    hint={notices.reminderHint}
    options={days.map((value) => ({ value, label: notices.reminderAfter(value) }))}
    bind:value={() => player.reminder_days, (reminder_days) => editor.change({ reminder_days })}
  />
{/if}
