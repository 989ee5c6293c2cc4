<!-- @component In place of the big Play button, at bedtime or once the day's allowance is used. -->
<script lang="ts">
  import type { Player } from '../../api/types';
  import Guide from '../../guide/Guide.svelte';
  import { t } from '../../text/catalogue';
  import AskForMore from '../rest/AskForMore.svelte';

  let { player }: { player: Player } = $props();

  const asleep = $derived(player.bedtime_ends_at !== null);
</script>

<div data-resting>
  <Guide text={t('guide-home-resting', { asleep })} />
  <img src={asleep ? '/art/moon.svg' : '/art/rest.svg'} alt="" />
  {#if !asleep}<AskForMore {player} />{/if}
</div>

<style>
  div {
    display: grid;
    justify-items: center;
    gap: 10px;
  }

  img {
    height: 108px;
  }
</style>
