<script lang="ts">
  import { session } from '../../sync/session.svelte';
  import { t } from '../../text/catalogue';
  import Section from '../../ui/Section.svelte';

  const address = $derived(session.me?.service.public_url);
</script>

<Section icon="globe" title={t('https-title')}>
  {#if address}
    <p>{t('https-elsewhere')} <a href={address}>{address}</a>.</p>
  {:else}
    <p>{t('https-works')}</p>
    <ul>
      {#each [0, 1, 2, 3] as const as at (at)}<li>{t(`https-adds-${at}`)}</li>{/each}
    </ul>
    <p class="hint">{t('https-how')}</p>
  {/if}
</Section>

<style>
  ul {
    margin: -6px 0 0;
    padding-left: 1.2em;
  }

  a {
    overflow-wrap: anywhere;
  }
</style>
