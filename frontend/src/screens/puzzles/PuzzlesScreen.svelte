<script lang="ts">
  import type { Player } from '../../api/types';
  import { t } from '../../text/catalogue';
  import Bedtime from '../rest/Bedtime.svelte';
  import Round from './Round.svelte';

  let { player }: { player: Player } = $props();
</script>

<svelte:head><title>{t('app-titled', { screen: t('puzzles-title') })}</title></svelte:head>

{#if player.bedtime_ends_at}
  <Bedtime until={new Date(player.bedtime_ends_at)} readAloud={player.read_aloud} />
{:else}
  <Round {player} />
{/if}
