<!-- @component Takes this device, with its sign-in, from the home address to the shared one. -->
<script lang="ts">
  import { goToBetterAddress } from '../../pwa/addresses';
  import { t } from '../../text/catalogue';
  import { AsyncAction } from '../../ui/async-action.svelte';
  import Button from '../../ui/Button.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';

  const request = new AsyncAction();
</script>

<p>{t('better-address-why')}</p>
<ErrorMessage error={request.error} />
<Button
  icon="globe"
  label={t('better-address-go')}
  tone="go"
  onclick={() => request.run(goToBetterAddress)}
/>
