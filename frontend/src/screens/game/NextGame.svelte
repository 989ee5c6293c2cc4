<!-- @component Leads on to another game that is waiting for this player, if there is one. -->
<script lang="ts">
  import { nextWaiting } from '../../api/games';
  import type { View } from '../../api/types';
  import { socket } from '../../sync/socket.svelte';
  import { game } from '../../text/game';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';

  let { after }: { after: string } = $props();

  let next = $state.raw<View | null>(null);
  const others = $derived(next?.seats.filter((_, at) => at !== next?.you) ?? []);

  const fetch = async () => (next = await nextWaiting(after));

  $effect(() =>
    socket.subscribe({
      fetch,
      push: (push) => push.type === 'game' && push.game.id !== after && fetch(),
    }),
  );
</script>

{#if next}
  <Button
    icon="next"
    label={game.nextGame(others.map((seat) => seat.name))}
    pictureOnly
    tone="go"
    beckons
    href="/games/{next.id}"
  >
    <span><Avatar avatar={others[0]?.avatar ?? 'nobody'} size="34px" /></span>
  </Button>
{/if}

<style>
  span {
    padding-right: 5px;
  }
</style>
