<!-- @component Stepping stones to the goal, one for each tile. Whoever is on it hops along one at a time. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { STAGGER_MS } from '../../board/flight';

  interface Props {
    goal: number;
    laid: number;
    /** Tiles that will count once the turn is ended. */
    pending: number;
    /** How many pictures stand on it side by side. */
    runners?: number;
    /** Whether they stand above the stones, which several pictures would hide. */
    above?: boolean;
    children: Snippet;
  }

  let { goal, laid, pending, runners = 1, above = false, children }: Props = $props();

  let at = $state(untrack(() => Math.min(laid, goal)));

  $effect(() => {
    const to = Math.min(laid, goal);
    if (at === to) return;
    if (to < at || prefersReducedMotion.current) return void (at = to);
    const timer = setTimeout(() => (at += 1), STAGGER_MS * 1.3);
    return () => clearTimeout(timer);
  });
</script>

<div class={['lane', { above }]} style:--runners={runners} data-at={at}>
  <div class={['stones', { many: goal > 20 }]} aria-hidden="true">
    {#each { length: goal }, stone (stone)}
      <i class={{ passed: stone < at, pending: stone >= at && stone < laid + pending }}></i>
    {/each}
  </div>
  <div class={['runners', at % 2 ? 'odd' : 'even']} style:--along={at / goal}>
    {@render children()}
  </div>
</div>

<style>
  .lane {
    --width: calc(var(--face) * (0.15 + 0.85 * var(--runners)));
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    min-height: 0;
  }

  .stones {
    display: flex;
    flex: 1;
    gap: min(3px, 0.6vw);
    margin-left: var(--width);
  }

  .above .stones {
    align-self: end;
    margin: 0 0 4px;
  }

  .above .runners {
    top: 1px;
  }

  .many {
    gap: 0.5px;
  }

  i {
    flex: 1;
    height: calc(var(--face) * 0.4);
    border-radius: calc(var(--face) * 0.12);
    background: #fff3d0;
    box-shadow: 0 2px 0 #b9975a;
    transition: background 200ms;
  }

  .passed {
    background: #ff8a1c;
    box-shadow: 0 2px 0 #b85500;
  }

  .pending {
    background: var(--sun);
    box-shadow: 0 0 0 1.5px var(--ink);
    translate: 0 -2px;
  }

  .runners {
    position: absolute;
    z-index: 1;
    left: calc((100% - var(--width)) * var(--along));
    display: flex;
    transition: left 220ms linear;
    animation: 220ms ease-in-out;
  }

  .runners > :global(* + *) {
    margin-left: calc(var(--face) * -0.15);
  }

  /* Two names for one hop, so that each step starts it anew. */
  .odd {
    animation-name: hop;
  }

  .even {
    animation-name: hop-again;
  }

  @keyframes hop-again {
    50% {
      translate: 0 -8px;
    }
  }
</style>
