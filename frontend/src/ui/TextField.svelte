<!-- @component A line of text in a `Form`. `name` is the API's, so that a refusal finds it. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { t } from '../text/catalogue';
  import Button from './Button.svelte';
  import { formRequest } from './async-action.svelte';
  import Field from './Field.svelte';

  interface Props extends HTMLInputAttributes {
    label: string;
    name: string;
    value: string;
    hint?: string;
  }

  let { label, name, value = $bindable(), hint, type = 'text', ...rest }: Props = $props();

  const request = formRequest();
  let revealed = $state(false);
</script>

<Field {label} {hint} error={request.fieldErrors[name]?.join(' ')}>
  {#snippet children(attributes)}
    <input required {...attributes} {...rest} {name} type={revealed ? 'text' : type} bind:value />
    {#if type === 'password'}
      <Button
        icon="eye"
        label={t('form-reveal')}
        pictureOnly
        tone={revealed ? 'sun' : 'plain'}
        aria-pressed={revealed}
        onclick={() => (revealed = !revealed)}
      />
    {/if}
  {/snippet}
</Field>
