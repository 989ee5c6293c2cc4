<!-- @component Says why an errand failed, if it did. -->
<script lang="ts">
  import { app } from '../text/app';
  import Icon from './Icon.svelte';

  let { errand }: { errand: { mishap: string | null } } = $props();
</script>

{#if errand.mishap}
  <p role="alert">
    <Icon name={errand.mishap === app.unreachable ? 'offline' : 'warning'} />{errand.mishap}
  </p>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 8px 12px;
    border-radius: 12px;
    background: #ffdcd6;
    color: var(--ink);
    text-align: left;
  }
</style>
