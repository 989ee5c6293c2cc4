<!-- @component Sound, lessons, and ways out of a game: for oneself, or by a parent for another. -->
<script lang="ts">
  import { leaveGame } from '../../api/games';
  import type { Player, View } from '../../api/types';
  import SoundSwitch from '../../sound/SoundSwitch.svelte';
  import { menu } from '../../text/game';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { Errand } from '../../ui/errand.svelte';
  import Mishap from '../../ui/Mishap.svelte';
  import ParentsOnly from '../parents/ParentsOnly.svelte';

  interface Props {
    view: View;
    player: Player;
    onleft: () => void;
    onclose: () => void;
  }

  let { view, player, onleft, onclose }: Props = $props();

  const errand = new Errand();
  const isParent = $derived(player.role === 'parent');
  const leavers = $derived(
    view.seats
      .map((seat, at) => ({ ...seat, at, who: at === view.you ? null : seat.name }))
      .filter(({ bot, who }) => view.status === 'playing' && !bot && (isParent || !who)),
  );
  let leaver = $state<(typeof leavers)[number]>();

  function leave(how: 'bot' | 'abandon', seat: number): Promise<void> {
    return errand.run(async () => {
      await leaveGame(view.id, how, seat);
      onleft();
      onclose();
    });
  }
</script>

{#snippet ways(at: number, who: string | null)}
  {#if view.seats.some((seat, other) => other !== at && !seat.bot)}
    <Button icon="bot" label={menu.bot(who)} tone="sky" onclick={() => leave('bot', at)} />
  {/if}
  <Button icon="flag" label={menu.abandon} onclick={() => leave('abandon', at)} />
  <p>{menu.abandonNote}</p>
{/snippet}

{#if leaver}
  {const { at, avatar, who } = $derived(leaver)}
  <Dialog title={menu.leaveTitle(who)} {onclose}>
    {#snippet picture()}<Avatar {avatar} size="4rem" />{/snippet}
    <Button icon="hand" label={menu.stay} tone="go" onclick={onclose} />
    {#if isParent}<ParentsOnly>{@render ways(at, who)}</ParentsOnly>{:else}{@render ways(
        at,
        who,
      )}{/if}
    <Mishap {errand} />
  </Dialog>
{:else}
  <Dialog title={menu.title} {onclose}>
    <div class="choices">
      <SoundSwitch />
      <Button icon="book" label={menu.lessons} big tone="sun" href="/lessons" />
    </div>
    {#each leavers as seat (seat.at)}
      <Button icon="leave" label={menu.leave(seat.who)} onclick={() => (leaver = seat)}>
        <Avatar avatar={seat.avatar} size="2rem" />
      </Button>
    {/each}
  </Dialog>
{/if}

<style>
  p {
    color: var(--ink-soft);
    text-align: center;
  }
</style>
