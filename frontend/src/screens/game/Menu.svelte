<!-- @component Sound, lessons, and ways out of a game: for oneself, or by a parent for another. -->
<script lang="ts">
  import { leaveGame } from '../../api/games';
  import type { Player, View } from '../../api/types';
  import SoundSwitch from '../../sound/SoundSwitch.svelte';
  import { t } from '../../text/catalogue';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { AsyncAction } from '../../ui/async-action.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import ParentsOnly from '../parents/ParentsOnly.svelte';

  interface Props {
    view: View;
    player: Player;
    onleft: () => void;
    onclose: () => void;
  }

  let { view, player, onleft, onclose }: Props = $props();

  const request = new AsyncAction();
  const isParent = $derived(player.role === 'parent');
  const leavers = $derived(
    view.seats
      .map((seat, at) => ({ ...seat, at, who: { you: at === view.you, name: seat.name } }))
      .filter(({ bot, who }) => view.status === 'playing' && !bot && (isParent || who.you)),
  );
  let leaver = $state<(typeof leavers)[number]>();

  function leave(how: 'bot' | 'abandon', seat: number): Promise<void> {
    return request.run(async () => {
      await leaveGame(view.id, how, seat);
      onleft();
      onclose();
    });
  }
</script>

{#snippet options(at: number, who: { you: boolean; name: string })}
  {#if view.seats.some((seat, other) => other !== at && !seat.bot)}
    <Button icon="bot" label={t('menu-bot', who)} tone="sky" onclick={() => leave('bot', at)} />
  {/if}
  <Button icon="flag" label={t('menu-abandon')} onclick={() => leave('abandon', at)} />
  <p>{t('menu-abandon-note')}</p>
{/snippet}

{#if leaver}
  {const { at, avatar, who } = $derived(leaver)}
  <Dialog title={t('menu-leave-title', who)} {onclose}>
    {#snippet picture()}<Avatar {avatar} size="4rem" />{/snippet}
    <Button icon="hand" label={t('menu-stay')} tone="go" onclick={onclose} />
    {#if isParent}<ParentsOnly>{@render options(at, who)}</ParentsOnly>{:else}{@render options(
        at,
        who,
      )}{/if}
    <ErrorMessage error={request.error} />
  </Dialog>
{:else}
  <Dialog title={t('menu-title')} {onclose}>
    <div class="choices">
      <SoundSwitch />
      <Button icon="book" label={t('menu-lessons')} big tone="sun" href="/lessons" />
    </div>
    {#each leavers as seat (seat.at)}
      <Button icon="leave" label={t('menu-leave', seat.who)} onclick={() => (leaver = seat)}>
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
