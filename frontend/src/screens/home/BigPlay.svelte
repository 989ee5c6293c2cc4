<!-- @component The one button that does the right next thing, and the guide who says what that is. -->
<script lang="ts">
  import { presetPicture } from '../../api/presets';
  import type { Player } from '../../api/types';
  import Guide from '../../guide/Guide.svelte';
  import { varied } from '../../guide/lines';
  import { router } from '../../router/router.svelte';
  import { progressOf } from '../../sync/progress/puzzles';
  import { startGame, withBuddy } from '../../sync/start-game';
  import { t } from '../../text/catalogue';
  import Avatar from '../../ui/Avatar.svelte';
  import RequestButton from '../../ui/RequestButton.svelte';
  import type { NextStep } from './offers';

  let { player, step, played }: { player: Player; step: NextStep; played: number } = $props();

  const PICTURES: Record<string, string> = { lesson: '/art/lesson.svg', path: '/art/map.svg' };

  const others = $derived(
    step.to === 'turn' ? step.game.seats.filter((seat) => seat.player !== player.id) : [],
  );
  // Somebody who is waiting for a move comes before practice.
  const practising = $derived(step.to !== 'turn' && progressOf(player.id).practice.length > 0);
  const text = $derived.by(() => {
    if (practising) return t('path-practice-purpose');
    if (step.to === 'lesson' && !played) return t('guide-hello');
    return varied(`guide-home-${step.to}`, played);
  });

  async function send(): Promise<void> {
    if (step.to === 'turn') router.go(`/games/${step.game.id}`);
    else if (step.to === 'lesson') router.go(`/lessons/${step.lesson}?then=game`);
    else if (step.to === 'path') router.go('/path');
    else if (step.to === 'choice') router.go('/new');
    else await startGame(player.default_game, withBuddy(player));
  }
</script>

<div class="next">
  <Guide {text} pointsAt={practising ? '[data-practice] :is(.go, .next)' : '[data-play]'} />
  <RequestButton label={t('home-play')} tone="go" pulses data-play={step.to} {send}>
    <span class="what choices">
      {#each others as { avatar }, at (at)}
        <Avatar {avatar} size="{others.length > 1 ? 38 : 72}px" />
      {:else}
        <img
          width="80"
          height="80"
          src={PICTURES[step.to] ?? presetPicture(player.default_game)}
          alt=""
        />
      {/each}
    </span>
    <img width="80" height="80" class="arrow" src="/art/play.svg" alt="" />
  </RequestButton>
</div>

<style>
  .next {
    display: grid;
    grid-template-columns: minmax(0, 26rem);
    justify-content: center;
    gap: 10px;
  }

  .next > :global(.button) {
    gap: 10px;
    min-height: 108px;
    padding: 8px 12px;
    border-radius: 30px;
    background: linear-gradient(#a4f0a0, var(--go) 55%);
    font-size: clamp(1.5rem, 8vw, 2.2rem);
  }

  .what {
    flex: none;
    gap: 2px;
    width: 80px;
  }

  .arrow {
    order: 1;
    width: 60px;
  }
</style>
