<!-- @component A picture of the album, `--picture` wide. It takes on colour from the bottom as it is earned. -->
<script lang="ts">
  import { albumPicture } from './chapters';

  let { name, filled = 1 }: { name: string; filled?: number } = $props();
</script>

<span>
  {#if filled < 1}<img class="empty" src={albumPicture(name)} alt="" draggable="false" />{/if}
  <img src={albumPicture(name)} alt="" draggable="false" style:--empty="{100 * (1 - filled)}%" />
</span>

<style>
  span {
    display: grid;
    flex: none;
    width: var(--picture, 80px);
    aspect-ratio: 1;
  }

  img {
    grid-area: 1 / 1;
    width: 100%;
    clip-path: inset(var(--empty, 0) 0 0);
    transition: clip-path 900ms 300ms;
  }

  .empty {
    filter: grayscale(1) contrast(0.7);
    opacity: 0.42;
  }
</style>
