<!-- @component Everyone side by side, in seat order: nobody is ranked but the winners. -->
<script lang="ts">
  import type { View } from '../../api/types';
  import Tile from '../../board/Tile.svelte';
  import { t } from '../../text/catalogue';
  import { stickerPicture } from '../../ui/art';
  import Avatar from '../../ui/Avatar.svelte';

  let { view }: { view: View } = $props();

  const CONFETTI = 28;
  const finished = $derived(view.status === 'finished');
</script>

<ul class={{ crowded: view.seats.length > 2 }}>
  {#each view.seats as { name, avatar, tiles }, at (at)}
    {const won = $derived(view.winners.includes(at))}
    <li class={{ won }}>
      {#if finished}<img src={won ? '/art/crown.svg' : stickerPicture('star')} alt="" />{/if}
      <Avatar {avatar} size="var(--size)" label={t('finale-standing', { name, tiles, won })} />
      {#if view.ending === 'blocked'}<span class="left" aria-hidden="true">
          <Tile />{tiles}
        </span>{/if}
    </li>
  {/each}
</ul>
{#if finished}
  <div class="confetti">
    {#each { length: CONFETTI }}
      <i style:left="{Math.random() * 100}%" style:animation-delay="{Math.random() * 1.6}s"></i>
    {/each}
  </div>
{/if}

<style>
  ul {
    --usual: min(4.4rem, 15vh);
    display: flex;
    align-items: end;
    gap: 12px;
    margin: 0 -40px;
    padding: 0;
    list-style: none;
  }

  .crowded {
    --usual: min(3.2rem, 15vh);
    gap: 6px;
    padding-top: min(30px, 10vh - 36px);
  }

  li {
    --size: var(--usual);
    display: grid;
    justify-items: center;
  }

  .won {
    --size: calc(var(--usual) * 1.35);
    animation: hop 700ms ease-in-out 4;
  }

  img {
    position: relative;
    z-index: 1;
    width: calc(var(--size) * 0.52);
    height: calc(var(--size) * 0.52);
    margin-bottom: calc(var(--size) * -0.14);
    animation: pop 500ms 200ms var(--bounce) backwards;
  }

  .left {
    --tile: 16px;
    display: flex;
    align-items: center;
    gap: 4px;
    margin-top: 4px;
    font-size: 1.15rem;
    font-weight: 1000;
  }

  .confetti {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  i {
    position: absolute;
    top: -20px;
    width: 9px;
    height: 14px;
    border-radius: 3px;
    background: var(--red);
    animation: fall 2.6s ease-in;
  }

  i:nth-child(4n + 1) {
    background: var(--yellow);
  }

  i:nth-child(4n + 2) {
    background: var(--green);
  }

  i:nth-child(4n + 3) {
    background: var(--blue);
  }

  @keyframes hop {
    50% {
      translate: 0 -8px;
    }
  }

  @keyframes fall {
    to {
      rotate: 900deg;
      translate: 0 32rem;
    }
  }
</style>
