<script lang="ts">
  import { session } from '../../sync/session.svelte';
  import { secrets } from '../../text/settings';
  import TextField from '../../ui/TextField.svelte';

  interface Props {
    value: string;
    hint?: string;
    required?: boolean;
  }

  let { value = $bindable(), hint = secrets.pinHint, required = true }: Props = $props();
</script>

<TextField
  label={secrets.pin(session.player?.has_pin ?? false)}
  {hint}
  {required}
  name="pin"
  type="password"
  inputmode="numeric"
  autocomplete="one-time-code"
  pattern={'[0-9]{4,8}'}
  title={secrets.pinHint}
  bind:value={() => value, (typed) => (value = typed.replace(/\s/g, ''))}
/>
