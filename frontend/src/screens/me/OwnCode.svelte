<!-- @component A code that signs the player in on another device, or in the app once installed. -->
<script lang="ts">
  import { makeCode } from '../../api/family';
  import type { PairingCode, Player } from '../../api/types';
  import { t } from '../../text/catalogue';
  import RequestButton from '../../ui/RequestButton.svelte';
  import Code from '../settings/Code.svelte';

  let { player, forInstalledApp = false }: { player: Player; forInstalledApp?: boolean } = $props();

  let pairing = $state.raw<PairingCode>();

  const ask = async () => (pairing = await makeCode(player.id, false));
</script>

{#if pairing}
  {#if forInstalledApp}<p>{t('install-ios-type')}</p>{/if}
  <div role="status"><Code {pairing} qrFor={forInstalledApp ? undefined : player.name} /></div>
{:else}
  <p class="hint">{forInstalledApp ? t('install-ios-code') : t('install-code-hint')}</p>
  <RequestButton icon="key" label={t('install-get-code')} send={ask} />
{/if}
