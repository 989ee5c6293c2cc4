<!-- @component Whose home this is, their games played and won, and the way to the parents' pages. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { fetchStats } from '../../api/family';
  import type { Player } from '../../api/types';
  import { Fetched } from '../../sync/fetched.svelte';
  import { session } from '../../sync/session.svelte';
  import { socket } from '../../sync/socket';
  import { storedForPlayer } from '../../storage/stored.svelte';
  import { t } from '../../text/catalogue';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';

  let { player }: { player: Player } = $props();

  const id = untrack(() => player.id);
  const stats = new Fetched(() => fetchStats(id), { stored: storedForPlayer(id, 'stats') });

  $effect(() =>
    socket.subscribe({
      fetch: () => {},
      push: (push) => push.type === 'game' && push.game.status === 'finished' && stats.refresh(),
    }),
  );
</script>

<header>
  <a href="/me" aria-label={t('home-me', { name: player.name })}>
    <Avatar avatar={player.avatar} size="64px" />
    <span class="cog"><Icon name="settings" size="16px" /></span>
  </a>
  <div>
    <h1>{player.name}</h1>
    <p>
      {#if stats.value}
        <span>
          <img src="/art/stickers/star.svg" alt="" />{t('home-played', {
            count: stats.value.played,
          })}
        </span>
        <span><img src="/art/crown.svg" alt="" />{t('home-won', { count: stats.value.won })}</span>
      {/if}
    </p>
  </div>
  {#if session.parentsHere.length}
    <Button
      icon={session.device?.shared ? 'lock' : 'people'}
      label={t('home-parents')}
      big
      href="/parents"
    />
  {/if}
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 12px;
  }

  a {
    position: relative;
    display: flex;
    border-radius: 50%;
    box-shadow: var(--lift);
  }

  .cog {
    position: absolute;
    right: -5px;
    bottom: -5px;
    display: flex;
    padding: 5px;
    border-radius: 50%;
    background: var(--paper);
    color: var(--ink);
  }

  div {
    flex: 1;
    min-width: 0;
  }

  h1 {
    font-size: 1.6rem;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    min-height: 1.35em;
    font-size: 0.95rem;
  }

  p > span {
    display: flex;
    align-items: center;
    gap: 3px;
  }

  img {
    width: 20px;
    height: 20px;
  }

  header > :global(.button.big) {
    gap: 0;
    min-width: 0;
    padding: 6px 8px;
    border-radius: 14px;
    font-size: 0.8rem;
  }
</style>
