<!-- @component One of a list, in the device's own picker. -->
<script lang="ts" generics="Value">
  import Field from './Field.svelte';

  interface Props {
    label: string;
    hint?: string;
    options: readonly { value: Value; label: string }[];
    value: Value;
  }

  let { label, hint, options, value = $bindable() }: Props = $props();
</script>

<Field {label} {hint}>
  {#snippet children(attributes)}
    <select {...attributes} bind:value>
      {#each options as option (option.value)}
        <option value={option.value}>{option.label}</option>
      {/each}
    </select>
  {/snippet}
</Field>
