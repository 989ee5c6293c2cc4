<!-- @component A small picture of a table. Its tiles shrink as it fills, unless `tile` sets their width. -->
<script lang="ts">
  import type { Table } from '../draft/tiles';
  import { t } from '../text/catalogue';
  import Tile from './Tile.svelte';
  import TileRow from './TileRow.svelte';

  let { table, tile, label }: { table: Table; tile?: number; label?: string } = $props();

  const count = $derived(table.flat().length);
  const width = $derived(tile ?? (count > 45 ? 12 : count > 20 ? 15 : 20));
</script>

<span
  class="mini"
  role="img"
  aria-label={label ?? t('table-summary', { melds: table.length })}
  style:--tile="{width}px"
>
  {#each table as tiles, at (at)}
    <TileRow {tiles} />
  {:else}
    <span class="pile"><Tile /><Tile /><Tile /></span>
  {/each}
</span>

<style>
  .mini {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: calc(var(--tile) * 0.25) calc(var(--tile) * 0.45);
    padding: 8px;
    overflow: hidden;
    border-radius: 12px;
    background: var(--felt);
    box-shadow: inset 0 2px 6px rgb(0 0 0 / 0.35);
  }

  .pile {
    display: flex;
  }
</style>
