<script lang="ts">
  import type { Player } from '../../api/types';
  import { titled } from '../../text/app';
  import { puzzles as text } from '../../text/puzzles';
  import Bedtime from '../game/Bedtime.svelte';
  import Round from './Round.svelte';

  let { player }: { player: Player } = $props();
</script>

<svelte:head><title>{titled(text.title)}</title></svelte:head>

{#if player.bedtime_ends_at}
  <Bedtime until={new Date(player.bedtime_ends_at)} readAloud={player.read_aloud} />
{:else}
  <Round {player} />
{/if}
