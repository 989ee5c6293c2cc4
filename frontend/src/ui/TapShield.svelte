<!-- @component
Covers the spot of the last tap for a moment, so that the second half of a double tap neither acts
again nor lands on whatever has come up there. A modal lies above all else, so each has its own.
-->
<script lang="ts">
  import { lastTap } from './last-tap.svelte';

  const DOUBLE_TAP_MS = 500;

  const cover = (time: number) => (shield: HTMLElement) => {
    const left = DOUBLE_TAP_MS - (Number(document.timeline.currentTime) - time);
    const showing = shield.animate({ visibility: ['visible', 'visible'] }, Math.max(0, left));
    return () => showing.cancel();
  };
</script>

{#if lastTap.at}
  <div
    style:left="{lastTap.at.x}px"
    style:top="{lastTap.at.y}px"
    {@attach cover(lastTap.at.time)}
  ></div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 10;
    width: 56px;
    height: 56px;
    margin: -28px;
    visibility: hidden;
    /* Or the browser would zoom in. */
    touch-action: none;
  }
</style>
