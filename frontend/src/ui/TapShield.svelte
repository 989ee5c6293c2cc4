<!-- @component
Covers the spot of the last tap for a moment, so that the second half of a double tap neither acts
again nor lands on whatever has come up there. A modal lies above all else, so each has its own.
-->
<script lang="ts">
  import { lastTap } from './last-tap.svelte';
</script>

{#if lastTap.at}
  <div style:left="{lastTap.at.x}px" style:top="{lastTap.at.y}px"></div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 10;
    width: 56px;
    height: 56px;
    margin: -28px;
    /* Or the browser would zoom in. */
    touch-action: none;
  }
</style>
