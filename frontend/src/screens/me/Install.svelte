<!-- @component How to install the app here, and a code to sign it, or another device, in. -->
<script lang="ts">
  import { makeCode } from '../../api/family';
  import type { PairingCode } from '../../api/types';
  import { installation } from '../../pwa/install.svelte';
  import { session } from '../../sync/session.svelte';
  import { installing } from '../../text/settings';
  import Button from '../../ui/Button.svelte';
  import { Errand } from '../../ui/errand.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Mishap from '../../ui/Mishap.svelte';
  import Code from '../settings/Code.svelte';

  const errand = new Errand();
  const iosHelp = installation.onIos && !installation.done;

  let pairing = $state.raw<PairingCode>();

  async function ask(): Promise<void> {
    if (session.player) pairing = await makeCode(session.player.id, false);
  }
</script>

{#if iosHelp}
  <ol>
    <li><Icon name="share" size="32px" />{installing.iosSteps[0]}</li>
    <li><Icon name="plus" size="32px" />{installing.iosSteps[1]}</li>
    <li><img src="/icons/icon-192.png" alt="" />{installing.iosSteps[2]}</li>
  </ol>
{:else if installation.offer}
  <Button icon="download" label={installing.install} tone="go" onclick={installation.accept} />
{:else if installation.possible}
  <p>{installing.byMenu}</p>
{/if}
{#if pairing}
  {#if iosHelp}<p>{installing.iosType}</p>{/if}
  <div role="status"><Code {pairing} qrFor={iosHelp ? undefined : session.player?.name} /></div>
{:else}
  <p class="hint">{iosHelp ? installing.iosCode : installing.codeHint}</p>
  <Mishap {errand} />
  <Button icon="key" label={installing.getCode} onclick={() => errand.run(ask)} />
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
