<script lang="ts">
  import { t } from '../../text/catalogue';
  import TextField from '../../ui/TextField.svelte';

  let { value = $bindable(), hint }: { value: string; hint?: string } = $props();
</script>

<TextField
  label={t('credentials-username')}
  {hint}
  name="username"
  autocomplete="username"
  autocapitalize="none"
  spellcheck={false}
  bind:value
/>
