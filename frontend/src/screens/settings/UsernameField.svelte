<script lang="ts">
  import { credentials } from '../../text/entry';
  import TextField from '../../ui/TextField.svelte';

  let { value = $bindable(), hint }: { value: string; hint?: string } = $props();
</script>

<TextField
  label={credentials.username}
  {hint}
  name="username"
  autocomplete="username"
  autocapitalize="none"
  spellcheck={false}
  bind:value
/>
