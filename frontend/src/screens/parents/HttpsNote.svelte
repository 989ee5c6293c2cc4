<script lang="ts">
  import { session } from '../../sync/session.svelte';
  import { https } from '../../text/parents';
  import Section from '../../ui/Section.svelte';

  const address = $derived(session.me?.service.public_url);
</script>

<Section icon="globe" title={https.title}>
  {#if address}
    <p>{https.elsewhere} <a href={address}>{address}</a>.</p>
  {:else}
    <p>{https.works}</p>
    <ul>
      {#each https.adds as gain (gain)}<li>{gain}</li>{/each}
    </ul>
    <p class="hint">{https.how}</p>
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
