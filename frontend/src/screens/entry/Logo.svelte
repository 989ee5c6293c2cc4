<script lang="ts">
  import Tile from '../../board/Tile.svelte';
  import { t } from '../../text/catalogue';
</script>

<p>
  <span class="fan">
    {#each ['r1', 'g2', 'j', 'b3', 'y4'] as tile, at (tile)}
      <span style:rotate="{(at - 2) * 9}deg" style:translate="0 {(at - 2) ** 2 * 3.5}px">
        <Tile {tile} />
      </span>
    {/each}
  </span>
  {t('app-name')}
</p>

<style>
  p {
    --tile: 46px;
    display: grid;
    justify-items: center;
    gap: 18px;
    padding-top: 8px;
    color: var(--sun);
    font-size: 2rem;
    font-weight: 1000;
    line-height: 1.1;
    text-align: center;
    text-shadow: 0 3px 0 var(--felt-deep);
  }

  .fan {
    display: flex;
    gap: 4px;
    text-shadow: none;
  }
</style>
