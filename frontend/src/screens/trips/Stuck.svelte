<!-- @component In place of a table whose game the device cannot run. The puzzles need no Python. -->
<script lang="ts">
  import Guide from '../../guide/Guide.svelte';
  import { readiness } from '../../sync/trips/readiness.svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
</script>

<Notice title={t('trips-stuck-title')}>
  <Guide text={t('trips-stuck')} pointsAt="[data-next]" />
  <Button icon="puzzle" label={t('home-puzzles')} tone="go" big pulses data-next href="/path" />
  <Button icon="home" label={t('app-home')} big href="/" />
  <Button icon="again" label={t('app-try-again')} big onclick={() => readiness.tryAgain()} />
</Notice>
