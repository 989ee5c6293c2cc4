<!-- @component Today's puzzle, and who has laid something. It never shows who has not, or how much. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { network } from '../../api/network.svelte';
  import type { Player } from '../../api/types';
  import MiniTable from '../../board/MiniTable.svelte';
  import TileRow from '../../board/TileRow.svelte';
  import Guide from '../../guide/Guide.svelte';
  import { today as cachedToday, todayOf } from '../../sync/progress/puzzles';
  import { t } from '../../text/catalogue';
  import { stickerPicture } from '../../ui/art';
  import Button from '../../ui/Button.svelte';
  import TopBar from '../../ui/TopBar.svelte';
  import Solvers from './Solvers.svelte';

  let { player }: { player: Player } = $props();

  let asked = $state(false);

  const today = $derived(todayOf(player));
  const purpose = $derived.by(() => {
    if (!today) return t('today-away');
    if (!today.solved) return t('today-purpose');
    return player.stickers && today.solvers.length > 1 ? t('today-cheer') : t('today-done');
  });

  onMount(
    () =>
      void cachedToday(player.id)
        .refresh()
        .then(() => (asked = true)),
  );
</script>

<main class="page">
  <TopBar title={t('today-title')} />
  {#if today || asked || network.slow}
    <Guide text={purpose} mood={today?.solved ? 'cheer' : 'calm'} pointsAt="[data-next]" />
    <div class="sky row">
      <img src="/art/sun.svg" alt="" />
      {#if !today}
        <Button
          picture="/art/map.svg"
          label={t('path-title')}
          big
          tone="go"
          href="/path"
          data-next
        />
      {:else if today.solved}
        <img class="star" src={stickerPicture('star')} alt={t('today-solved')} />
        <p>{t('today-laid', { laid: today.laid, most: today.laid >= today.puzzle.tiles })}</p>
        {#if today.laid < today.puzzle.tiles}
          <Button icon="again" label={t('today-again')} tone="sun" href="/today/puzzle" />
        {/if}
      {:else}
        <div class="preview">
          <MiniTable table={today.puzzle.table} tile={20} />
          <span><TileRow tiles={today.puzzle.rack} /></span>
        </div>
        <Button
          icon="play"
          label={t('today-play')}
          tone="go"
          pulses
          href="/today/puzzle"
          data-next
        />
      {/if}
    </div>
    {#if today?.solvers.length}<Solvers solvers={today.solvers} {player} />{/if}
  {/if}
</main>

<style>
  .sky {
    flex-wrap: wrap;
    justify-content: center;
    gap: 12px;
    padding: 14px 12px;
    border-radius: var(--radius);
    background: linear-gradient(var(--sky), #e3f5ff);
    box-shadow: var(--lift);
  }

  img {
    width: clamp(72px, 18vmin, 140px);
    aspect-ratio: 1;
  }

  p {
    flex-basis: 100%;
    color: var(--ink);
    text-align: center;
  }

  .star {
    animation: pop 500ms var(--bounce);
  }

  .preview {
    --tile: 20px;
    display: grid;
    flex: 1 1 10rem;
    gap: 4px;
    max-width: 20rem;
  }

  .preview > span {
    display: flex;
    justify-content: center;
    padding: 6px;
    border-radius: 10px;
    background: var(--wood-grain);
  }

  .sky > :global(.button:not(.big)) {
    flex: 0 1 28rem;
    min-height: 56px;
    font-size: 1.2rem;
  }
</style>
