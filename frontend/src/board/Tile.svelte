<!-- @component
The picture of a tile, `--tile` wide; face down without `tile`. Each colour has its own shape.
It is hidden from screen readers: whatever holds it gives the name.
-->
<script lang="ts" module>
  /** Each from its own middle. A transform on every tile would slow each frame of a drag. */
  const SHAPES = {
    r: 'm0 4.8c-9.2-5.9-3.9-12.5 0-7.5c3.9-5 9.2 1.6 0 7.5z',
    g: 'm0-4.4l5 8.5h-10z',
    b: 'm-3.9-3.9h7.8v7.8h-7.8z',
    y: 'm0-5.3l1.7 3.4 3.7.5-2.7 2.6.6 3.7-3.3-1.7-3.3 1.7.6-3.7-2.7-2.6 3.7-.5z',
  };
</script>

<script lang="ts">
  import { colourOf, JOKER, numberOf, type Face, type Tile } from '../draft/tiles';

  let { tile, standsFor }: { tile?: Tile; standsFor?: Face } = $props();

  const joker = $derived(tile === JOKER);
  const face = $derived(
    tile && !joker ? { number: numberOf(tile), colour: colourOf(tile) } : standsFor,
  );
</script>

<svg
  class={['tile', face?.colour, { back: !tile, joker }]}
  viewBox="0 0 30 40"
  preserveAspectRatio="none"
  aria-hidden="true"
>
  <rect class="edge" x="0.5" y="2" width="29" height="38" rx="5.5" />
  <rect class="top" x="0.5" width="29" height="36.5" rx="5.5" />
  {#if face}
    <text x="15" y="19.5" class={{ wide: face.number > 9 }}>{face.number}</text>
    <!-- A line under 6 and 9 tells them apart from any side of the table. -->
    {#if face.number === 6 || face.number === 9}
      <rect x="9.5" y="21" width="11" height="1.8" rx="0.9" />
    {/if}
    {#if joker}
      <image href="/art/joker.svg" x={face.colour ? 1.5 : 6.5} y="21" width="17" height="17" />
    {/if}
    {#if face.colour}
      <path
        d="M15 29.5{SHAPES[face.colour]}"
        transform={joker ? 'translate(11.6 8) scale(.76)' : undefined}
      />
    {/if}
  {:else if joker}
    <image href="/art/joker.svg" x="1.5" y="4" width="27" height="27" />
  {:else}
    <path class="emblem" d="M0 0{SHAPES.y}" transform="translate(15 18.5) scale(1.6)" />
  {/if}
</svg>

<style>
  .tile {
    display: block;
    flex: none;
    overflow: visible;
    width: var(--tile, 44px);
    height: var(--tile-height, calc(var(--tile, 44px) * 4 / 3));
    fill: var(--purple);
    stroke-linejoin: round;
  }

  .edge {
    fill: var(--tile-edge, #c9b283);
    stroke: none;
  }

  .top {
    fill: var(--tile-face, #fffbf0);
    stroke: none;
  }

  text {
    font-size: 22px;
    font-weight: 1000;
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }

  .wide {
    font-size: 21px;
    letter-spacing: -1.2px;
  }

  .r {
    fill: var(--red);
  }

  .g {
    fill: var(--green);
  }

  .b {
    fill: var(--blue);
  }

  /* Yellow on ivory needs an outline to be read. */
  .y {
    fill: var(--yellow);
    stroke: #7d5200;
    stroke-width: 1.5;
    paint-order: stroke;
  }

  .joker .edge {
    fill: var(--tile-edge, #8b5fe0);
  }

  .joker .top {
    fill: #ecdfff;
  }

  .back .edge {
    fill: #40228a;
  }

  .back .top {
    fill: #7a4bd6;
  }

  .emblem {
    fill: #c9b2ff;
  }
</style>
