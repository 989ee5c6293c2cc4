<!-- @component A hand that shows the next move: from one thing to another, or a tap on one. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';

  /** CSS selectors. */
  let { from, to = from }: { from: string; to?: string } = $props();

  /** Tiles may still be on their way, and the child needs a moment to look. */
  const SETTLE_MS = 450;

  function over(selector: string): string {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return box ? `${box.x + box.width / 2}px ${box.y + box.height / 2}px` : '-99px 0';
  }

  function point(hand: HTMLElement): () => void {
    void [from, to, innerWidth.current, innerHeight.current];
    let gesture: Animation | undefined;
    const timer = setTimeout(() => {
      const [start, end] = [over(from), over(to)];
      const frames = [
        { translate: start, scale: 1.2, opacity: 0 },
        { translate: start, scale: 1, opacity: 1, offset: 0.15 },
        { translate: start, scale: 0.85, opacity: 1, offset: 0.3, easing: 'ease-in-out' },
        { translate: end, scale: 0.85, opacity: 1, offset: 0.7 },
        { translate: end, scale: 1, opacity: 1, offset: 0.85 },
        { translate: end, scale: 1, opacity: 0 },
      ];
      gesture = prefersReducedMotion.current
        ? hand.animate({ translate: start, opacity: 1 }, { fill: 'forwards' })
        : hand.animate(frames, { duration: from === to ? 1300 : 2300, iterations: Infinity });
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      gesture?.cancel();
    };
  }
</script>

<img
  class={{ taps: from === to }}
  src="/art/finger.svg"
  alt=""
  data-finger
  data-from={from}
  data-to={to}
  {@attach point}
/>

<style>
  img {
    position: fixed;
    z-index: 7;
    top: -3px;
    left: -18px;
    width: 48px;
    opacity: 0;
    pointer-events: none;
    transform-origin: 18px 3px;
  }

  /* The buttons are at the foot of the screen, so it comes at them from above. */
  .taps {
    rotate: 180deg;
  }

  :global(body:has([data-hand])) img {
    visibility: hidden;
  }
</style>
