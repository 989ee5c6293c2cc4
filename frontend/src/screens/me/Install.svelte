<!-- @component How to install the app here, and a code to sign it, or another device, in. -->
<script lang="ts">
  import { makeCode } from '../../api/family';
  import type { PairingCode } from '../../api/types';
  import { installation } from '../../pwa/install.svelte';
  import { session } from '../../sync/session.svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import { AsyncAction } from '../../ui/async-action.svelte';
  import Icon from '../../ui/Icon.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import Code from '../settings/Code.svelte';

  const request = new AsyncAction();
  const iosHelp = installation.onIos && !installation.done;

  let pairing = $state.raw<PairingCode>();

  async function ask(): Promise<void> {
    if (session.player) pairing = await makeCode(session.player.id, false);
  }
</script>

{#if iosHelp}
  <ol>
    <li><Icon name="share" size="32px" />{t('install-ios-steps-0')}</li>
    <li><Icon name="plus" size="32px" />{t('install-ios-steps-1')}</li>
    <li><img src="/icons/icon-192.png" alt="" />{t('install-ios-steps-2')}</li>
  </ol>
{:else if installation.offer}
  <Button icon="download" label={t('install-install')} tone="go" onclick={installation.accept} />
{:else if installation.possible}
  <p>{t('install-by-menu')}</p>
{/if}
{#if pairing}
  {#if iosHelp}<p>{t('install-ios-type')}</p>{/if}
  <div role="status"><Code {pairing} qrFor={iosHelp ? undefined : session.player?.name} /></div>
{:else}
  <p class="hint">{iosHelp ? t('install-ios-code') : t('install-code-hint')}</p>
  <ErrorMessage error={request.error} />
  <Button icon="key" label={t('install-get-code')} onclick={() => request.run(ask)} />
{/if}

<style>
  ol {
    display: grid;
    gap: 10px;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 12px;
  }

  img {
    width: 32px;
    height: 32px;
  }
</style>
