<!-- @component Offers the shared address to a device at the home one, until it is declined. -->
<script lang="ts">
  import { hasBetterAddress } from '../../pwa/addresses';
  import { storedOnDevice } from '../../storage/stored.svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  const declined = storedOnDevice<boolean>('better-address-declined');

  let open = $state(false);
</script>

{#if hasBetterAddress() && !declined.current}
  <Button icon="globe" label={t('better-address-title')} onclick={() => (open = true)} />
  {#if open}
    {#await import('../settings/BetterAddress.svelte') then { default: BetterAddress }}
      <Dialog title={t('better-address-title')} onclose={() => (open = false)}>
        <BetterAddress />
        <Button
          icon="close"
          label={t('better-address-stay')}
          onclick={() => declined.write(true)}
        />
      </Dialog>
    {/await}
  {/if}
{/if}
