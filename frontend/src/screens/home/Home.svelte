<script lang="ts">
  import { onMount } from 'svelte';
  import { answer, api } from '../../api/client';
  import { shrug } from '../../api/problems';
  import type { Player } from '../../api/types';
  import Tile from '../../board/Tile.svelte';
  import { renewPush } from '../../pwa/push';
  import { Fetched } from '../../sync/fetched.svelte';
  import { inbox } from '../../sync/inbox.svelte';
  import { session } from '../../sync/session.svelte';
  import { app } from '../../text/app';
  import { home } from '../../text/home';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Shelved from '../../ui/Shelved.svelte';
  import Games from './Games.svelte';
  import Greeting from './Greeting.svelte';
  import InstallTip from './InstallTip.svelte';
  import LessonOffer from './LessonOffer.svelte';
  import PushTip from './PushTip.svelte';
  import Sharers from './Sharers.svelte';

  let { player }: { player: Player } = $props();

  /** Nothing is pushed when someone falls asleep or wakes. */
  const MOON_CHECK_MS = 5 * 60_000;

  const puzzles = new Fetched(() => answer(api.GET('/api/v1/puzzles')));
  const sharers = $derived(session.device?.players ?? []);
  const idle = $derived(inbox.games?.every((game) => game.status !== 'playing'));

  onMount(() => {
    void inbox.refresh();
    if (session.me) renewPush(player, session.me.service.push_key).catch(shrug);
    const timer = setInterval(() => document.hidden || inbox.refresh(), MOON_CHECK_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:head><title>{app.name}</title></svelte:head>

<Shelved>
  <Greeting {player} />
  {#if sharers.length > 1}<Sharers {sharers} holder={player.id} />{/if}
  {#if inbox.offline}<p role="status"><Icon name="offline" />{home.offline}</p>{/if}
  {#if inbox.games}<Games games={inbox.games} {player} /><PushTip
      games={inbox.games}
      {player}
    />{/if}
  <InstallTip />

  {#snippet shelf()}
    <nav aria-label={home.things}>
      <Button label={home.newGame} tone="go" big beckons={idle} href="/new">
        <span class="deal">
          <Icon name="plus" size="26px" /><Tile tile="r1" /><Tile tile="b2" />
        </span>
      </Button>
      <Button icon="book" label={home.lessons} tone="sky" big href="/lessons" />
      {#if puzzles.value?.results.length}
        <Button icon="puzzle" label={home.puzzles} tone="sun" big href="/puzzles" />
      {/if}
    </nav>
  {/snippet}
</Shelved>

{#if player.role === 'child' && !player.lessons_offered}<LessonOffer {player} />{/if}

<style>
  p {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 8px 12px;
    border-radius: 12px;
    background: var(--felt-deep);
  }

  .deal {
    --tile: 28px;
    --stroke: 3.6;
    display: flex;
    align-items: center;
    height: 2.4em;
  }

  nav {
    display: flex;
    flex: 1;
    justify-content: center;
    gap: 10px;
  }

  nav > :global(.button.big) {
    flex: 1;
    min-width: 0;
    max-width: 14rem;
    padding: 6px 2px;
    font-size: 1.05rem;
    text-align: center;
  }
</style>
