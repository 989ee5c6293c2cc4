<!-- @component The way to every kind of puzzle, below the landscape that solving them has grown. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { fetchPuzzles } from '../../api/dashboard';
  import type { Player } from '../../api/types';
  import Guide from '../../guide/Guide.svelte';
  import { Fetched } from '../../sync/cache/fetched.svelte';
  import { topUp } from '../../sync/progress/puzzles';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import TopBar from '../../ui/TopBar.svelte';
  import Entry from '../home/Entry.svelte';
  import Solved from '../today/Solved.svelte';
  import Landscape from './Landscape.svelte';
  import { stockOf } from './stock';

  let { player }: { player: Player } = $props();

  const missed = new Fetched(fetchPuzzles);

  onMount(() => {
    let shown = true;
    void topUp(player.id, () => shown);
    return () => (shown = false);
  });
</script>

<main class="page">
  <TopBar title={t('puzzles-title')}>
    <Guide text={t('endless-purpose')} pointsAt="[data-next]" small />
  </TopBar>
  <Landscape solved={stockOf(player.id)?.solved ?? 0} />
  <Button icon="play" label={t('endless-play')} tone="go" pulses href="/endless/puzzle" data-next />
  <nav class="choices" aria-label={t('puzzles-more')}>
    <Entry label={t('path-title')} picture="/art/map.svg" href="/path" />
    <Entry label={t('today-title')} picture="/art/sun.svg" href="/today">
      <Solved {player} />
    </Entry>
    {#if missed.value?.length && !missed.error}
      <Entry label={t('endless-missed')} picture="/art/games/box.svg" href="/puzzles" />
    {/if}
  </nav>
</main>

<style>
  main > :global(.button) {
    min-height: 72px;
    font-size: 1.4rem;
  }

  nav {
    gap: 8px;
  }
</style>
