<!-- @component
Scrolls up and down. A finger on a tile drags the tile, so when tiles overflow there are buttons.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { t } from '../text/catalogue';
  import Button from '../ui/Button.svelte';

  interface Props {
    zone: 'table' | 'rack';
    /** The height of what is inside. */
    extent: number;
    width?: number;
    height?: number;
    /** One more button, for when tiles overflow. */
    extraButton?: Snippet;
    children: Snippet;
  }

  let {
    zone,
    extent,
    width = $bindable(0),
    height = $bindable(0),
    extraButton,
    children,
  }: Props = $props();

  const SLACK_PX = 14;
  let pane: HTMLElement;
  let top = $state(0);
  /** The height that the buttons leave. */
  let shown = $state(0);

  function page(direction: number): void {
    const behavior = prefersReducedMotion.current ? 'instant' : 'smooth';
    pane.scrollBy({ top: direction * shown * 0.7, behavior });
  }
</script>

<div class="frame" bind:clientHeight={height}>
  <div
    class="pane"
    data-zone={zone}
    bind:this={pane}
    bind:clientWidth={width}
    bind:clientHeight={shown}
    onscroll={() => (top = pane.scrollTop)}
  >
    {@render children()}
  </div>
  {#if height && extent - height > SLACK_PX}
    <div class="pager" data-pager data-repeats>
      <Button
        icon="up"
        label={t('board-scroll-up', { zone })}
        pictureOnly
        tone="sky"
        disabled={top < 1}
        onclick={() => page(-1)}
      />
      <Button
        icon="down"
        label={t('board-scroll-down', { zone })}
        pictureOnly
        tone="sky"
        disabled={top + shown > extent - 2}
        onclick={() => page(1)}
      />
      {@render extraButton?.()}
    </div>
  {/if}
</div>

<style>
  .frame {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  .pane {
    flex: 1 1 auto;
    min-height: 0;
    overflow: hidden auto;
    overscroll-behavior: none;
    scrollbar-width: none;
    touch-action: pan-y;
  }

  .pager {
    display: grid;
    flex: none;
    grid-auto-columns: 84px;
    grid-auto-flow: column;
    justify-content: center;
    gap: 12px;
    padding: 3px 0 2px;
    box-shadow: 0 -3px 5px -2px rgb(0 0 0 / 0.4);
  }
</style>
