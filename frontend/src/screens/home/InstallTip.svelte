<!-- @component On iOS, which never offers to install an app itself, says once that it can be done. -->
<script lang="ts">
  import { installation } from '../../pwa/install.svelte';
  import { storedOnDevice } from '../../storage/stored.svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  const stored = storedOnDevice<boolean>('install-explained');

  let wanted = $state(
    installation.onIos && !installation.done && isSecureContext && !stored.read(),
  );
  let open = $state(false);

  function close(): void {
    wanted = open = false;
    stored.write(true);
  }
</script>

{#if wanted}<Button icon="phone" label={t('install-title')} onclick={() => (open = true)} />{/if}
{#if open}
  {#await import('../me/Install.svelte') then { default: Install }}
    <Dialog title={t('install-title')} onclose={close}><Install /></Dialog>
  {/await}
{/if}
