<!-- @component A parent's PIN or password. A browser that filled it in would let any child through. -->
<script lang="ts">
  import TextField from '../../ui/TextField.svelte';

  let { value = $bindable(), ...words }: { value: string; label: string; hint?: string } = $props();
</script>

<TextField {...words} name="secret" type="password" autocomplete="one-time-code" bind:value />
