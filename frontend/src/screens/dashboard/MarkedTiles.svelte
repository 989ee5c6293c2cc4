<!-- @component Tiles that wrap, with a ring round those at the `marked` places. -->
<script lang="ts">
  import Tile from '../../board/Tile.svelte';
  import { facesOf } from '../../draft/melds';
  import type { Meld } from '../../draft/tiles';
  import { tileNames } from '../../text/tiles';

  interface Props {
    tiles: Meld;
    marked?: readonly number[];
    /** Whether jokers show what they stand for. */
    meld?: boolean;
  }

  let { tiles, marked = [], meld = false }: Props = $props();

  const faces = $derived(meld ? facesOf(tiles) : []);
</script>

{#if tiles.length}
  <span class="tiles" role="img" aria-label={tileNames(tiles)}>
    {#each tiles as tile, at (at)}
      <span class={{ marked: marked.includes(at) }} data-tile={tile}>
        <Tile {tile} standsFor={faces[at]} />
      </span>
    {/each}
  </span>
{/if}

<style>
  .tiles {
    display: flex;
    flex-wrap: wrap;
    row-gap: 3px;
  }

  .tiles span {
    display: flex;
  }

  .marked {
    border-radius: 6px;
    box-shadow:
      0 0 0 2px var(--sun),
      0 0 0 3px var(--ink);
    translate: 0 -3px;
  }
</style>
