<!-- @component One place of the album: the move that filled it, or what would and the way there. -->
<script lang="ts">
  import type { Player } from '../../api/types';
  import Question from '../../play/Question.svelte';
  import { storedMove } from '../../sync/progress/album';
  import { currentLocales, t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Deed from './Deed.svelte';
  import MoveReplay from './MoveReplay.svelte';
  import PlacePicture from './PlacePicture.svelte';
  import type { Place } from './places';
  import { bestIn } from '../../learning/records';

  let { place, player, onclose }: { place: Place; player: Player; onclose: () => void } = $props();

  const move = $derived(storedMove(player.id, place.id).current);
  const best = $derived(bestIn(place));
  const day = $derived(
    place.earned_at &&
      new Date(place.earned_at).toLocaleDateString(currentLocales(), {
        dateStyle: 'long',
        timeZone: player.time_zone,
      }),
  );
</script>

<Question
  title={place.text}
  spoken={place.spoken}
  mood={place.filled < 1 ? 'think' : 'cheer'}
  {onclose}
>
  {#snippet picture()}<div class="picture">
      <PlacePicture {place} avatar={player.avatar} />
    </div>{/snippet}
  {#if place.filled < 1}
    <div class="deed"><Deed {place} /></div>
    <Button
      icon={place.tactic ? 'book' : 'play'}
      label={place.tactic ? t('album-learn') : t('album-go')}
      tone="go"
      href={place.way}
    />
  {:else}
    {#if move}{#key move.at}<MoveReplay {move} />{/key}{/if}
    {#if place.partner && place.count}
      <p>{t('album-games-with', { count: place.count, won: place.won ?? 0 })}</p>
    {:else if best}
      <p>{t(`best-${best}-count`, { count: place.count ?? 0 })}</p>
    {/if}
    {#if day}<p class="hint">{day}</p>{/if}
  {/if}
</Question>

<style>
  .picture {
    --picture: clamp(3rem, 36vh - 80px, 9rem);
  }

  p {
    flex-basis: 100%;
    text-align: center;
  }

  .deed {
    --tile: 32px;
    display: flex;
    flex-basis: 100%;
    justify-content: center;
  }
</style>
