<!-- @component The map of the puzzle path. It opens where the player stands, and nothing on it is locked. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Player } from '../../api/types';
  import Guide from '../../guide/Guide.svelte';
  import { progressOf } from '../../sync/progress/puzzles';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import TopBar from '../../ui/TopBar.svelte';
  import { chapters, nextAfter, puzzlesIn } from './catalogue';
  import Land from './Land.svelte';
  import { layOut } from './trail';
  import { wayInto } from './way-in';

  let { player }: { player: Player } = $props();

  const { lands, trail, height } = layOut(chapters.map((chapter) => puzzlesIn(chapter).length));
  const NEXT = '[aria-current=step]';

  const solved = $derived(progressOf(player.id).solved);
  const next = $derived(nextAfter(solved.at(-1), solved));

  let map: HTMLElement;
  /** Until the player scrolls, the map follows progress that arrives from other devices. */
  let following = true;

  $effect(() => {
    void next;
    if (following) untrack(() => map.querySelector(NEXT)?.scrollIntoView({ block: 'center' }));
  });
</script>

<svelte:window onpointerdown={() => (following = false)} onwheel={() => (following = false)} />

<main>
  <div class="bar">
    <TopBar title={t('path-title')}>
      <Guide text={next ? t('path-purpose') : t('path-all-solved')} pointsAt={NEXT} small />
      <Button label={t('album-title')} pictureOnly href="/album">
        <img src="/art/album.svg" alt="" />
      </Button>
      {#if next}
        <Button
          icon="play"
          label={t('path-next')}
          pictureOnly
          tone="go"
          href={wayInto(next, player)}
        />
      {/if}
    </TopBar>
  </div>
  <div class="map" bind:this={map}>
    <svg viewBox="0 0 320 {height}" aria-hidden="true">
      <path d={trail} class="verge" />
      <path d={trail} class="trail" />
      <path d={trail} class="steps" />
    </svg>
    {#each lands as land, at (at)}
      {const chapter = $derived(chapters[at])}
      {#if chapter}<Land {chapter} {land} {player} {solved} {next} />{/if}
    {/each}
  </div>
</main>

<style>
  .bar {
    position: sticky;
    z-index: 4;
    top: 0;
    padding: max(8px, env(safe-area-inset-top)) max(10px, env(safe-area-inset-right)) 6px
      max(10px, env(safe-area-inset-left));
    background: var(--felt-cloth);
    box-shadow: 0 3px 6px rgb(0 0 0 / 0.3);
  }

  .bar :global(header) {
    gap: 8px;
  }

  .bar :global(h1) {
    font-size: clamp(1.1rem, 5vw, 1.6rem);
  }

  img {
    width: 34px;
  }

  @media (min-width: 700px) and (min-height: 700px) {
    .bar {
      zoom: 1.3;
    }
  }

  .map {
    --unit: clamp(1px, min(100vw / 320, 100vh / 460), 1.8px);
    position: relative;
    isolation: isolate;
    overflow: hidden;
  }

  .map :global(a) {
    scroll-margin-block: 90px;
  }

  svg {
    position: absolute;
    z-index: 1;
    left: 50%;
    width: calc(320 * var(--unit));
    fill: none;
    translate: -50% 0;
  }

  .verge {
    stroke: #6b4a1c;
    stroke-opacity: 0.25;
    stroke-width: 36;
  }

  .trail {
    stroke: #fff3cf;
    stroke-width: 30;
  }

  .steps {
    stroke: var(--wood);
    stroke-dasharray: 0 11;
    stroke-linecap: round;
    stroke-width: 5;
  }
</style>
