<!-- @component A link to send. Plain HTTP has neither sharing nor a clipboard, but can still copy. -->
<script lang="ts">
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';

  let { url, name }: { url: string; name: string } = $props();

  let input = $state<HTMLInputElement>();
  let copied = $state<boolean>();

  async function copy(): Promise<void> {
    input?.focus();
    input?.setSelectionRange(0, url.length);
    try {
      await navigator.clipboard.writeText(url);
      copied = true;
    } catch {
      copied = document.execCommand('copy');
    }
  }

  // Closing the sheet without choosing is an error too.
  const share = () => navigator.share({ text: t('invite-message', { name }), url }).catch(() => {});
</script>

{#if url.startsWith('http:')}<ErrorMessage error={t('invite-home-only')} />{/if}
<Field label={t('invite-link')} hint={copied === false ? t('invite-copy-yourself') : undefined}>
  {#snippet children(attributes)}
    <input {...attributes} bind:this={input} readonly value={url} />
  {/snippet}
</Field>
<div class="choices" aria-live="polite">
  {#if 'share' in navigator}
    <Button icon="share" label={t('invite-share')} tone="go" onclick={share} />
  {/if}
  <Button
    icon={copied ? 'done' : 'copy'}
    label={copied ? t('invite-copied') : t('invite-copy')}
    onclick={copy}
  />
</div>
<p class="hint">{t('invite-or-code')}</p>

<style>
  p {
    margin-bottom: -8px;
    text-align: center;
  }
</style>
