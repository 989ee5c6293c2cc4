<!-- @component A player's picture, which thinks, cheers or groans. The mark shows without motion too. -->
<script lang="ts">
  import type { Seat } from '../../api/types';
  import type { Mood } from '../../guide/mood';
  import Avatar from '../../ui/Avatar.svelte';

  let { seat, size, mood = 'calm' }: { seat: Seat; size: string; mood?: Mood } = $props();
</script>

<span class={mood} data-mood={mood}>
  <Avatar avatar={seat.avatar} {size} asleep={seat.asleep} />
  {#if mood !== 'calm'}<img src="/art/moods/{mood}.svg" alt="" />{/if}
</span>

<style>
  span {
    position: relative;
    display: flex;
    transition: rotate 300ms;
  }

  img {
    position: absolute;
    top: -14%;
    right: -30%;
    width: 66%;
    animation: pop 300ms var(--bounce);
  }

  .think {
    animation: wiggle 1.4s ease-in-out 3;
  }

  .cheer {
    animation: cheer 420ms ease-in-out 3;
  }

  .groan {
    rotate: -14deg;
  }
</style>
