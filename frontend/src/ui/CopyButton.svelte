<!-- @component Copies `text`. Plain HTTP has no clipboard, but can copy what is selected in `field`. -->
<script lang="ts">
  import { t } from '../text/catalogue';
  import Button from './Button.svelte';

  interface Props {
    text: string;
    field?: HTMLInputElement | HTMLTextAreaElement;
  }

  let { text, field }: Props = $props();

  let copied = $state<boolean>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      copied = true;
    } catch {
      field?.focus();
      field?.setSelectionRange(0, text.length);
      copied = document.execCommand('copy');
    }
  }
</script>

<Button
  icon={copied ? 'done' : 'copy'}
  label={copied ? t('copy-done') : t('copy-action')}
  aria-live="polite"
  onclick={copy}
/>
{#if copied === false}<p class="hint" role="alert">{t('copy-yourself')}</p>{/if}
