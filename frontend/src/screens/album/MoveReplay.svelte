<!-- @component Plays a move out on a small table, and again at a tap. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { EarningMove } from '../../api/path';
  import Tile from '../../board/Tile.svelte';
  import { PlaybackTimer } from '../../play/playback-timer';
  import { sounds } from '../../sound/sounds.svelte';
  import { t } from '../../text/catalogue';
  import { tileNames } from '../../text/tiles';
  import Icon from '../../ui/Icon.svelte';
  import { framesOf } from './replay';

  let { move }: { move: EarningMove } = $props();

  const STEP_MS = 1400;

  const { frames, width, lines } = untrack(() => framesOf(move));
  const timer = new PlaybackTimer();

  let at = $state(0);

  async function play(): Promise<void> {
    const pause = timer.begin();
    at = 0;
    while (at < frames.length - 1 && (await pause(STEP_MS))) {
      at += 1;
      sounds.play('meld');
    }
  }

  onMount(() => {
    void play();
    return () => timer.stop();
  });
</script>

<button
  type="button"
  disabled={!move.steps.length}
  style:--width={width}
  style:--lines={lines}
  onclick={play}
>
  <span class="visually-hidden">
    {t('album-replay', { tiles: tileNames(move.steps.flatMap((step) => step.played)) })}
  </span>
  {#each frames[at] ?? [] as { id, tile, x, line, standsFor } (id)}
    <span class="piece" data-shown={tile} style:--x={x} style:--line={line}>
      <Tile {tile} {standsFor} />
    </span>
  {/each}
  {#if at && at === frames.length - 1}<span class="again"><Icon name="again" /></span>{/if}
</button>

<style>
  button {
    --tile: min((min(26rem, 100vw - 24px) - 62px) / var(--width), max(18px, 30vh / var(--lines)));
    --pitch: calc(var(--tile) * 4 / 3 + 14px);
    position: relative;
    width: 100%;
    height: calc(var(--lines) * var(--pitch) + 4px);
    padding: 0;
    border: 0;
    border-radius: 14px;
    background: linear-gradient(to top, var(--wood) var(--pitch), var(--felt) 0);
  }

  .piece {
    position: absolute;
    top: 10px;
    left: calc(50% - var(--tile) * var(--width) / 2);
    translate: calc(var(--x) * var(--tile)) calc(var(--line) * var(--pitch));
    transition: translate 700ms ease-in-out;
  }

  .again {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    place-items: center;
    height: var(--pitch);
    animation: pop 300ms 700ms backwards;
  }
</style>
