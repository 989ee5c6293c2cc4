<!-- @component Shows a gesture once the player has been still for a while. Any touch restarts the wait. -->
<script lang="ts">
  import GuidingHand from '../guide/GuidingHand.svelte';
  import type { Gesture } from './pointing';

  let { gesture, afterMs }: { gesture: Gesture; afterMs: number } = $props();

  const TIMES = 3;

  let touches = $state(0);
  let due = $state(false);

  $effect(() => {
    void touches;
    due = false;
    const timer = setTimeout(() => (due = true), afterMs);
    return () => clearTimeout(timer);
  });
</script>

<svelte:document onpointerup={() => (touches += 1)} />

{#if due}<GuidingHand {...gesture} times={TIMES} />{/if}
