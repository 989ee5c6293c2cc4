<!-- @component A link to send. Plain HTTP has neither sharing nor a clipboard, but can still copy. -->
<script lang="ts">
  import { inviting } from '../../text/parents';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import Mishap from '../../ui/Mishap.svelte';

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
  const share = () => navigator.share({ text: inviting.message(name), url }).catch(() => {});
</script>

{#if url.startsWith('http:')}<Mishap errand={{ mishap: inviting.homeOnly }} />{/if}
<Field label={inviting.link} hint={copied === false ? inviting.copyYourself : undefined}>
  {#snippet children(attributes)}
    <input {...attributes} bind:this={input} readonly value={url} />
  {/snippet}
</Field>
<div class="choices" aria-live="polite">
  {#if 'share' in navigator}
    <Button icon="share" label={inviting.share} tone="go" onclick={share} />
  {/if}
  <Button
    icon={copied ? 'done' : 'copy'}
    label={copied ? inviting.copied : inviting.copy}
    onclick={copy}
  />
</div>
<p class="hint">{inviting.orCode}</p>

<style>
  p {
    margin-bottom: -8px;
    text-align: center;
  }
</style>
