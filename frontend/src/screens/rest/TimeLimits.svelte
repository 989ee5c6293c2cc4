<!-- @component
Wraps anything that a child plays. It counts their minutes, and takes the screen at bedtime or when
the day's allowance is used up.
-->
<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import type { Player } from '../../api/types';
  import { syncPlayTime, timeToday } from '../../sync/progress/play-time';
  import Bedtime from './Bedtime.svelte';
  import { startCounting } from './counting';
  import Rest from './Rest.svelte';
  import TimeWarning from './TimeWarning.svelte';

  interface Props {
    player: Player;
    /** Names the turn, lesson or puzzle under way, which may be finished. Null between them. */
    task: string | number | null;
    /** Whether there is only something to look at, such as a finished game. */
    exempt?: boolean;
    /** Whether a move came after bedtime. */
    refused?: boolean;
    children: Snippet;
  }

  let { player, task, exempt = false, refused = false, children }: Props = $props();

  /** What was under way while there was still time. */
  let begun = $state<Props['task']>(null);
  let asked = $state(false);

  const time = $derived(timeToday(player));
  const up = $derived(time.left <= 0);
  const asleep = $derived(!exempt && player.bedtime_ends_at);
  const resting = $derived(!exempt && up && (task === null || task !== begun));
  const counting = $derived(player.role === 'child' && !exempt && !asleep && !resting);

  $effect.pre(() => {
    if (asked && !up) begun = task;
  });

  $effect(() => {
    if (counting) return untrack(() => startCounting(player));
  });

  // Another device may have used some of the allowance.
  onMount(() => void syncPlayTime(player.id).then(() => (asked = true)));
</script>

{#if asleep}
  <Bedtime until={new Date(asleep)} {refused} />
{:else if resting}
  <Rest {player} />
{:else}
  {@render children()}
  {#if counting}<TimeWarning {player} {...time} />{/if}
{/if}
