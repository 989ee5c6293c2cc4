<!-- @component A picture of tiles side by side, in which a meld's jokers show what they stand for. -->
<script lang="ts">
  import { facesOf } from '../draft/melds';
  import type { Meld } from '../draft/tiles';
  import Tile from './Tile.svelte';

  let { tiles }: { tiles: Meld } = $props();

  const faces = $derived(facesOf(tiles));
</script>

<span>
  {#each tiles as tile, at (at)}<Tile {tile} standsFor={faces[at]} />{/each}
</span>

<style>
  span {
    display: inline-flex;
  }
</style>
