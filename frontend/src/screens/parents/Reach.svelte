<!-- @component Whether somebody far away can reach the server and, if not, what to run. -->
<script lang="ts">
  import type { Addresses } from '../../api/types';
  import { t } from '../../text/catalogue';
  import Icon from '../../ui/Icon.svelte';

  let { addresses }: { addresses: Addresses } = $props();

  const reach = $derived(addresses.from_afar);
  const good = $derived(reach === 'working' || reach === 'configured');
</script>

<div class={{ good }} role="status">
  <Icon name={good ? 'done' : 'warning'} />
  <p>{t(`reach-${reach}`)}</p>
  {#if !good}<code>{addresses.share_command}</code>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 8px;
    padding: 8px 10px;
    border-radius: 12px;
    background: var(--sun);
    color: var(--ink);
  }

  .good {
    background: var(--paper-shade);
  }

  code {
    grid-column: 1 / -1;
    padding: 8px 10px;
    border-radius: 8px;
    background: var(--ink);
    color: var(--paper);
    font-size: 1rem;
    overflow-wrap: anywhere;
    user-select: all;
    -webkit-user-select: all;
  }
</style>
