<!-- @component In place of a table whose game the device cannot run. The puzzles need no Python. -->
<script lang="ts">
  import Guide from '../../guide/Guide.svelte';
  import { readiness } from '../../sync/trips/readiness.svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';

  let { readAloud }: { readAloud: boolean } = $props();
</script>

<main>
  <h1>{t('trips-stuck-title')}</h1>
  <Guide text={t('trips-stuck')} {readAloud} pointsAt="[data-next]" />
  <div class="choices">
    <Button icon="puzzle" label={t('home-puzzles')} tone="go" big pulses data-next href="/path" />
    <Button icon="home" label={t('app-home')} big href="/" />
  </div>
  <Button icon="again" label={t('app-try-again')} onclick={() => readiness.tryAgain()} />
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 26rem);
    place-content: center;
    justify-items: center;
    gap: min(28px, 4vh);
    min-height: var(--screen-height);
    padding: 16px;
  }

  h1 {
    font-size: 1.5rem;
    text-align: center;
  }
</style>
