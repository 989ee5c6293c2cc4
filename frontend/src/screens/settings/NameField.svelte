<!-- @component A person's or a family's name, within the server's limit. -->
<script lang="ts">
  import TextField from '../../ui/TextField.svelte';

  interface Props {
    label: string;
    hint?: string;
    name?: string;
    value: string;
  }

  let { label, hint, name = 'name', value = $bindable() }: Props = $props();
</script>

<TextField
  {label}
  {hint}
  {name}
  maxlength={40}
  autocapitalize="words"
  autocomplete="off"
  bind:value
/>
