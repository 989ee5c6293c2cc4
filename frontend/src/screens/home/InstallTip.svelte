<!-- @component On iOS, which never offers to install an app itself, says once that it can be done. -->
<script lang="ts">
  import { installation } from '../../pwa/install.svelte';
  import { keptOnDevice } from '../../sync/storage';
  import { installing } from '../../text/settings';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  const kept = keptOnDevice<boolean>('install-explained');

  let wanted = $state(installation.onIos && !installation.done && isSecureContext && !kept.read());
  let open = $state(false);

  function close(): void {
    wanted = open = false;
    kept.write(true);
  }
</script>

{#if wanted}<Button icon="phone" label={installing.title} onclick={() => (open = true)} />{/if}
{#if open}
  {#await import('../me/Install.svelte') then { default: Install }}
    <Dialog title={installing.title} onclose={close}><Install /></Dialog>
  {/await}
{/if}
