<!-- @component The pieces under a dragging finger, held a little above it so that they show. -->
<script lang="ts">
  import type { Row } from '../draft/pieces';
  import type { Point } from './aim';
  import Tile from './Tile.svelte';

  let { pieces, at, ideal }: { pieces: Row; at: Point; ideal: number } = $props();
</script>

<div class="finger" style:transform="translate({at.x}px, {at.y}px)">
  <div data-hand style:--tile="{ideal * (pieces.length > 4 ? 1.1 : 1.5)}px">
    {#each pieces as { id, tile } (id)}<span data-piece={id}><Tile {tile} /></span>{/each}
  </div>
</div>

<style>
  .finger {
    position: fixed;
    z-index: 6;
    top: 0;
    left: 0;
    pointer-events: none;
    will-change: transform;
    /* Chromium moves an animated layer without sorting all the others again on each frame. */
    animation: sway 2s ease-in-out infinite;
    animation-composition: add;
  }

  @keyframes sway {
    50% {
      transform: translateY(-2px);
    }
  }

  [data-hand] {
    display: flex;
    border-radius: calc(var(--tile) * 0.2);
    box-shadow: 0 10px 14px rgb(0 0 0 / 0.45);
    transform: translate(-50%, -75%) rotate(-3deg);
  }
</style>
