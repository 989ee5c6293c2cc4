<script lang="ts">
  import type { Player } from '../../api/types';
  import NotFound from '../../ui/NotFound.svelte';
  import TimeLimits from '../rest/TimeLimits.svelte';
  import { puzzles } from './catalogue';
  import PathPuzzle from './PathPuzzle.svelte';

  let { id, player }: { id: string; player: Player } = $props();

  const puzzle = $derived(puzzles.find((each) => each.id === id));
</script>

{#if puzzle}
  <TimeLimits {player} task={id}><PathPuzzle {puzzle} {player} /></TimeLimits>
{:else}
  <NotFound />
{/if}
