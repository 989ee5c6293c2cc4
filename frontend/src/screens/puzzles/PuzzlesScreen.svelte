<script lang="ts">
  import { session } from '../../sync/session.svelte';
  import { titled } from '../../text/app';
  import { puzzles as text } from '../../text/puzzles';
  import Bedtime from '../game/Bedtime.svelte';
  import Round from './Round.svelte';

  const player = $derived(session.player);
</script>

<svelte:head><title>{titled(text.title)}</title></svelte:head>

{#if player?.bedtime_ends_at}
  <Bedtime until={new Date(player.bedtime_ends_at)} readAloud={player.read_aloud} />
{:else if player}
  {#key player.id}<Round {player} />{/key}
{/if}
