<!-- @component A picture book of what a player has done. An empty place shows what earns it. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Player } from '../../api/types';
  import Guide from '../../guide/Guide.svelte';
  import { router } from '../../router/router.svelte';
  import { records, refreshAlbum, seenPlaces } from '../../sync/progress/album';
  import { syncProgress } from '../../sync/progress/following';
  import { t } from '../../text/catalogue';
  import TopBar from '../../ui/TopBar.svelte';
  import { CHAPTERS } from '../path/chapters';
  import Deed from './Deed.svelte';
  import PlaceDialog from './PlaceDialog.svelte';
  import PlacePicture from './PlacePicture.svelte';
  import { placesOf, type Place } from './places';
  import { BESTS } from '../../learning/records';

  let { player }: { player: Player } = $props();

  const PAGES = [
    { name: 'path', picture: '/art/map.svg', deeds: ['chapter'] },
    { name: 'moves', picture: '/art/joker.svg', deeds: ['tactic'] },
    { name: 'games', picture: '/art/crown.svg', deeds: ['game', 'win', 'together', 'partner'] },
    { name: 'bests', picture: '/art/medal.svg', deeds: BESTS },
    { name: 'bots', picture: '/art/avatars/owl.svg', deeds: ['bot'] },
  ] as const;

  const seen = untrack(() => seenPlaces(player.id));
  const seenBefore = seen.read() ?? [];
  const arrivedAt = router.query('place');

  let openId = $state(arrivedAt);

  const places = $derived(placesOf(player));
  const earned = $derived(places.filter(({ filled }) => filled === 1).map(({ id }) => id));
  const isNew = ({ id }: Place) => earned.includes(id) && !seenBefore.includes(id);
  const open = $derived(places.find(({ id }) => id === openId));
  const firstNew = $derived(places.find(isNew)?.id);

  $effect(() => {
    const unseen = earned.filter((id) => !seen.read()?.includes(id));
    if (unseen.length) seen.write([...(seen.read() ?? []), ...unseen]);
  });

  $effect(() => {
    if (firstNew) document.querySelector('[data-new]')?.scrollIntoView({ block: 'center' });
  });

  onMount(() => {
    void syncProgress(player.id);
    void refreshAlbum(player.id, records);
  });
</script>

<main class="page">
  <TopBar title={t('album-title')} back={arrivedAt?.startsWith('chapter') ? '/path' : undefined}>
    <Guide
      text={firstNew ? t('album-purpose-new') : t('album-purpose')}
      quiet={!!arrivedAt}
      pointsAt={open ? undefined : '[data-new]'}
      small
    />
  </TopBar>
  <div class="book">
    {#each PAGES as { name, picture, deeds } (name)}
      {const shown = $derived(places.filter(({ deed }) => deeds.some((each) => each === deed)))}
      {#if shown.length}
        <section>
          <h2 class="row"><img src={picture} alt="" />{t(`album-page-${name}`)}</h2>
          <ul>
            {#each shown as place (place.id)}
              {const filled = $derived(place.filled === 1)}
              <li>
                <button
                  type="button"
                  class={{ filled }}
                  style:--ground={place.chapter && CHAPTERS[place.chapter].ground}
                  data-new={isNew(place) || undefined}
                  onclick={() => (openId = place.id)}
                >
                  <span class="frame">
                    <PlacePicture {place} avatar={player.avatar} />
                    {#if !filled}<span class="deed"><Deed {place} /></span>{/if}
                    {#if filled && place.count && place.deed !== 'hardest_puzzle'}<b
                        aria-hidden="true"
                      >
                        {place.count}
                      </b>{/if}
                    {#if isNew(place)}<img src="/art/spark.svg" alt="" />{/if}
                  </span>
                  <span aria-hidden="true">{place.title}</span>
                  <span class="visually-hidden">
                    {t('album-place', { title: place.title, filled })}
                  </span>
                </button>
              </li>
            {/each}
          </ul>
        </section>
      {/if}
    {/each}
  </div>
</main>

{#if open}<PlaceDialog place={open} {player} onclose={() => (openId = null)} />{/if}

<style>
  main {
    max-width: 52rem;
    padding-inline: max(8px, env(safe-area-inset-left)) max(8px, env(safe-area-inset-right));
  }

  .book {
    display: grid;
    gap: 8px;
    padding: 7px 7px 7px 14px;
    border-radius: 14px 24px 24px 14px;
    background: var(--purple);
    box-shadow: 0 5px 0 #40228a;
  }

  section {
    position: relative;
    padding: 10px 8px 14px 12px;
    border-radius: 4px 18px 18px 4px;
    background: linear-gradient(90deg, var(--paper-shade), var(--paper) 24px);
    box-shadow: 0 3px 0 var(--paper-edge);
    color: var(--ink);
  }

  /* The rings of the binding. */
  section::before {
    position: absolute;
    inset: 10px auto 10px -10px;
    width: 17px;
    background: radial-gradient(ellipse 50% 12% at center, var(--sun) 92%, transparent) 0 0 / 100%
      34px round;
    content: '';
  }

  h2 {
    gap: 8px;
    font-size: 1.2rem;
  }

  h2 img {
    width: 34px;
    height: 34px;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(8rem, 30%), 1fr));
    gap: 14px 8px;
    margin: 12px 0 0;
  }

  button {
    --picture: 100%;
    --tile: clamp(13px, 3vw, 21px);
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    width: 100%;
    border-radius: 14px;
    font-size: clamp(0.8rem, 2.4vw, 1.05rem);
    font-weight: 800;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  .frame {
    position: relative;
    padding: 6%;
    border: 3px dashed var(--paper-edge);
    border-radius: 18%;
  }

  .filled .frame {
    border: 3px solid #fff;
    background: var(--ground, #d3efff);
    box-shadow: 0 2px 5px rgb(0 0 0 / 0.35);
    rotate: -3deg;
  }

  li:nth-child(even) .filled .frame {
    rotate: 2.5deg;
  }

  [data-new] .frame {
    animation: pop 800ms 200ms var(--bounce) backwards;
  }

  .frame > img {
    position: absolute;
    top: -14px;
    right: -12px;
    width: 34px;
    animation: pulse 1s 6;
  }

  b {
    position: absolute;
    right: -6px;
    bottom: -8px;
    min-width: 1.7em;
    padding-inline: 4px;
    border-radius: 1em;
    background: var(--sun);
    font-size: 1rem;
    line-height: 1.7;
  }

  .deed {
    position: absolute;
    bottom: -11px;
    left: 50%;
    translate: -50% 0;
  }
</style>
