<!-- @component "Get ready for trips", and how this device stands afterwards. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { registration } from '../../pwa/worker.svelte';
  import { session } from '../../sync/session/session.svelte';
  import { unsentGames } from '../../sync/game/on-device';
  import { pyodideSize } from '../../sync/trips/pyodide-files';
  import { readiness } from '../../sync/trips/readiness.svelte';
  import { t } from '../../text/catalogue';
  import { AsyncAction } from '../../ui/async-action.svelte';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Section from '../../ui/Section.svelte';
  import { runsPyodide } from './browser-support';
  import GamesHere from './GamesHere.svelte';

  const request = new AsyncAction();
  const megabytes = (size: 'bytes' | 'compressed') => pyodideSize(size) / 1e6;

  let possible = $state(isSecureContext && 'WebAssembly' in window && 'storage' in navigator);

  const address = $derived(session.me?.service.public_url);
  const names = $derived(session.device?.players.map(({ name }) => name) ?? []);
  const games = $derived(unsentGames());

  const getReady = () => request.run(() => readiness.getReady());

  onMount(async () => {
    possible &&= (await registration) !== null;
    if (possible) await readiness.check();
  });
</script>

<Section icon="car" title={t('trips-title')}>
  {#if !runsPyodide()}
    <p>{t('trips-too-old')}</p>
  {:else if !isSecureContext}
    <p>{t('trips-plain-http')}</p>
    {#if address}
      <p>{t('trips-elsewhere')} <a href={address}>{address}</a></p>
    {:else}
      <p class="hint">{t('trips-share')}</p>
    {/if}
  {:else if !possible}
    <p>{t('trips-impossible')}</p>
  {:else}
    <div class="stack" role="status">
      {#if readiness.state === 'ready'}
        <p class="row note ready"><Icon name="done" size="28px" />{t('trips-ready')}</p>
        <p>{t('trips-who', { names })}</p>
      {:else if readiness.state === 'failed'}
        <p class="row note"><Icon name="warning" size="28px" />{t('trips-failed')}</p>
        <p>{t('trips-failed-detail')}</p>
      {:else}
        <p>{t('trips-about')}</p>
        {#if readiness.state === 'working'}
          <p class="row note">
            <Icon name="wait" size="28px" />
            {readiness.progress === 1 ? t('trips-trying') : t('trips-downloading')}
          </p>
        {/if}
      {/if}
    </div>
    {#if readiness.state === 'working'}
      <progress aria-label={t('trips-get-ready')} value={readiness.progress}></progress>
    {:else if readiness.state === 'unasked'}
      <p class="hint">
        {t('trips-size', { download: megabytes('compressed'), room: megabytes('bytes') })}
      </p>
      <ErrorMessage error={request.error} />
      <Button icon="download" label={t('trips-get-ready')} tone="go" onclick={getReady} />
    {:else if readiness.state === 'failed'}
      <ErrorMessage error={request.error} />
      <Button icon="again" label={t('app-try-again')} tone="go" onclick={getReady} />
    {:else if !readiness.persistent}
      <p class="hint">{t('trips-not-persistent')}</p>
    {/if}
    <GamesHere {games} />
    {#if !games.length && ['ready', 'failed'].includes(readiness.state)}
      <Confirm
        label={t('trips-remove')}
        question={t('trips-remove-title')}
        detail={t('trips-remove-detail')}
        action={t('trips-remove-action')}
        send={() => readiness.remove()}
      />
    {/if}
  {/if}
</Section>

<style>
  .note {
    padding: 10px 12px;
    font-weight: 900;
  }

  .ready {
    background: #dff3dc;
    color: var(--felt-deep);
  }

  progress {
    width: 100%;
    height: 28px;
    accent-color: var(--felt);
  }
</style>
