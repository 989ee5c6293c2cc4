<!-- @component A tile that can be tapped, dragged or focused. The board hears its events. -->
<script lang="ts">
  import type { Piece } from '../draft/pieces';
  import type { Face } from '../draft/tiles';
  import { t } from '../text/catalogue';
  import { tileName } from '../text/tiles';
  import type { DisplayState } from './marks';
  import Tile from './Tile.svelte';

  interface Props {
    piece: Piece;
    display: DisplayState;
    tabStop: boolean;
    standsFor?: Face;
  }

  let { piece, display, tabStop, standsFor }: Props = $props();

  const fresh = $derived(display.fresh.includes(piece.id));
  const hinted = $derived(display.hinted.includes(piece.id));
  const faulty = $derived(display.faulty.includes(piece.id));
  const carried = $derived(display.carried.includes(piece.id));
  const taken = $derived(display.taken.includes(piece.id));
  const count = $derived(display.counted.indexOf(piece.id));
  const label = $derived(
    [
      tileName(piece.tile, standsFor),
      fresh && t('board-piece-fresh'),
      taken && t('board-piece-taken'),
      hinted && t('board-piece-hinted'),
      faulty && t('board-piece-faulty'),
    ]
      .filter(Boolean)
      .join(', '),
  );
</script>

<button
  type="button"
  class={{ fresh, taken, hinted, faulty, carried, counted: count >= 0 }}
  style:--count={count < 0 ? undefined : count}
  data-piece={piece.id}
  data-tile={piece.tile}
  tabindex={tabStop ? 0 : -1}
  aria-label={label}
  aria-pressed={display.chosen.includes(piece.id)}
  aria-disabled={display.readonly}
>
  <span><Tile tile={piece.tile} {standsFor} /></span>
</button>

<style>
  button {
    position: relative;
    display: block;
    flex: none;
    border-radius: calc(var(--tile) * 0.2);
    cursor: grab;
    scroll-margin: 12px;
    touch-action: none;
  }

  [aria-disabled='true'] {
    cursor: default;
    touch-action: pan-y;
  }

  button:focus-visible {
    z-index: 2;
  }

  span {
    position: relative;
    display: block;
    border-radius: inherit;
    pointer-events: none;
    transition: translate 120ms var(--bounce);
  }

  .carried {
    opacity: 0.25;
  }

  /* No mark is a colour alone: a new tile wears a spark, and the others a ring. */
  .fresh {
    --tile-edge: #ff8a1c;
    --tile-face: #fff9dc;
  }

  .fresh span::after {
    position: absolute;
    top: -7px;
    left: -3px;
    width: max(16px, 38%);
    aspect-ratio: 1;
    background: url('/art/spark.svg') center / contain;
    content: '';
  }

  .taken {
    --tile-edge: var(--sky-edge);
    --tile-face: #e6f6ff;
  }

  /* In step with the notes that count it. */
  .counted span {
    animation: cheer 380ms calc(var(--count) * 380ms + 150ms) ease-in-out;
  }

  .hinted,
  .faulty,
  [aria-pressed='true'] {
    z-index: 1;
  }

  .hinted span {
    box-shadow:
      0 0 0 3px var(--sun),
      0 0 0 5px var(--ink),
      0 0 14px 8px var(--sun);
    animation: pulse 0.9s ease-in-out 5;
  }

  .faulty span {
    --tile-face: #ffe9e5;
    box-shadow: 0 0 0 3px #ff5c5c;
    rotate: -5deg;
    animation: wiggle 0.16s ease-in-out 5;
  }

  [aria-pressed='true'] span {
    box-shadow:
      0 0 0 3px #38b6ff,
      0 0 0 5px #fff,
      0 8px 8px 3px rgb(0 0 0 / 0.45);
    translate: 0 -4px;
  }
</style>
