<script lang="ts">
  import { session } from '../../sync/session.svelte';
  import Game from './Game.svelte';

  let { id }: { id: string } = $props();
</script>

<!-- When a shared device changes hands, nothing of the last player's stays on screen. -->
{#if session.player}
  {#key session.player.id}
    <Game {id} player={session.player} />
  {/key}
{/if}
