<!-- @component Fetches a file and saves it, without ever taking the page away from the app. -->
<script lang="ts">
  import { fetchFile } from '../api/client';
  import { t } from '../text/catalogue';
  import { AsyncAction } from './async-action.svelte';
  import Button from './Button.svelte';
  import ErrorMessage from './ErrorMessage.svelte';

  let { href, label }: { href: string; label: string } = $props();

  const REVOKE_MS = 60_000;
  /** An installed iPhone app shows a download over itself, with no way back. */
  const installedOnIos = 'standalone' in navigator && navigator.standalone === true;

  const request = new AsyncAction();
  /** Sharing needs a tap of its own, because the first may be too long ago by the time the file is here. */
  let toShare = $state.raw<File | null>(null);

  async function download(): Promise<void> {
    const file = await fetchFile(href);
    if (installedOnIos && navigator.canShare?.({ files: [file] })) return void (toShare = file);
    const link = Object.assign(document.createElement('a'), {
      href: URL.createObjectURL(file),
      download: file.name,
      target: installedOnIos ? '_blank' : '',
    });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_MS);
  }

  // Closing the sheet without choosing is an error too.
  const share = (file: File) =>
    navigator.share({ files: [file] }).then(
      () => (toShare = null),
      () => {},
    );
</script>

{#if toShare}
  {const file = $derived(toShare)}
  <Button
    icon="share"
    label={t('form-save-file', { name: file.name })}
    tone="go"
    pulses
    onclick={() => share(file)}
  />
{:else}
  <Button
    icon={request.running ? 'wait' : 'download'}
    {label}
    aria-busy={request.running}
    onclick={() => request.run(download)}
  />
{/if}
<ErrorMessage error={request.error} />
