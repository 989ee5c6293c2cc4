<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import type { Errand } from './errand.svelte';

  let { errand }: { errand: Errand } = $props();
</script>

{#if errand.mishap}<p role="alert"><Icon name="offline" />{errand.mishap}</p>{/if}

<style>
  p {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 8px 12px;
    border-radius: 12px;
    background: #ffdcd6;
    color: var(--ink);
  }
</style>
