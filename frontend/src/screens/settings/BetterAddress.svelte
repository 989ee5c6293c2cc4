<!-- @component Takes this device, with its sign-in, from the home address to the shared one. -->
<script lang="ts">
  import { goToBetterAddress } from '../../pwa/addresses';
  import { t } from '../../text/catalogue';
  import RequestButton from '../../ui/RequestButton.svelte';
</script>

<p>{t('better-address-why')}</p>
<RequestButton icon="globe" label={t('better-address-go')} tone="go" send={goToBetterAddress} />
