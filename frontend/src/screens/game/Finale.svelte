<!-- @component The end of a game: a crown for who won, a star for the others, and each one's best move. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { ignoreApiError } from '../../api/problems';
  import { fetchGameRecords, type GameRecords } from '../../api/records';
  import { goalOf } from '../../api/goals';
  import type { Highlights, Player, View } from '../../api/types';
  import { PlaybackTimer } from '../../play/playback-timer';
  import Question from '../../play/Question.svelte';
  import { sounds } from '../../sound/sounds.svelte';
  import type { GameSource } from '../../sync/game/source';
  import { records, refreshAlbum } from '../../sync/progress/album';
  import { reach } from '../../sync/progress/milestones';
  import { session } from '../../sync/session/session.svelte';
  import { FIRST_FINALE } from '../../learning/teaching';
  import { t } from '../../text/catalogue';
  import { recordLine } from '../../learning/records';
  import BestPlay from './BestPlay.svelte';
  import Blocked from './Blocked.svelte';
  import { offersFor } from './offers';
  import Onward from './Onward.svelte';
  import Podium from './Podium.svelte';
  import { verdictOf } from './prompt';
  import Records from './Records.svelte';

  let { view, player, source }: { view: View; player: Player; source: GameSource } = $props();

  const VERDICT_MS = 2500;

  /** The dialog can be closed, to look at the last table. */
  let dialogOpen = $state(true);
  let highlights = $state.raw<Highlights | null>(null);
  let offers = $state.raw(untrack(() => offersFor(player, view, null)));
  let news = $state.raw<GameRecords | null>(null);
  let verdictHeard = $state(false);

  const verdict = $derived(verdictOf(view));
  const why = $derived.by(() => {
    if (view.ending !== 'blocked' || !goalOf(view))
      return t(`finale-why-${view.ending ?? 'abandoned'}`);
    return t(view.together ? 'finale-why-blocked-together' : 'finale-why-blocked-goal');
  });
  // A shared device shows the finale once, to all who played on it.
  const plays = $derived(
    (highlights?.best ?? [])
      .filter(
        ({ seat }) =>
          !view.seats[seat]?.bot && session.playerIds.includes(view.seats[seat]?.player ?? ''),
      )
      .sort((a, b) => Number(b.seat === view.you) - Number(a.seat === view.you)),
  );
  const afterwards = $derived.by(() => {
    const [best] = plays;
    const { lookBack, together, next } = offers;
    return [
      ...(news?.records.map(recordLine) ?? []),
      news?.next_bot && t('bot-next'),
      best && (plays.length > 1 ? t('finale-best-all') : t(`finale-best-${best.tactic}`)),
      next && t('finale-offer-next', { game: t(`preset-${next}-name`) }),
      lookBack && t('finale-offer-look-back'),
      together && t('finale-offer-together'),
    ].filter(Boolean);
  });
  const spoken = $derived(
    verdictHeard && afterwards.length
      ? afterwards.join(' ')
      : `${verdict.spoken ?? verdict.text} ${why}`,
  );

  function showRecords(found: GameRecords): void {
    news = found;
    if (found.records.length) void refreshAlbum(player.id, records);
  }

  onMount(() => {
    if (view.winners.length) sounds.play('finale');
    if (view.status !== 'finished') return;
    if (view.you !== null && player.role === 'child') reach(player, FIRST_FINALE);
    const timer = new PlaybackTimer();
    let shown = true;
    void timer
      .begin()(VERDICT_MS)
      .then((running) => (verdictHeard = running));
    void source.highlights().then((found) => {
      // Only now, since asking for the highlights is what uploads a game dealt on the device.
      void fetchGameRecords(view.id, player.id).then(showRecords, ignoreApiError);
      if (!shown) return;
      highlights = found;
      offers = offersFor(player, view, found);
      if (offers.next) reach(player, `offered-${offers.next}`);
    });
    return () => {
      shown = false;
      timer.stop();
    };
  });
</script>

{#if dialogOpen}
  <Question
    title={verdict.text}
    {spoken}
    mood={view.status === 'finished' ? 'cheer' : 'calm'}
    onclose={() => (dialogOpen = false)}
  >
    {#snippet picture()}<Podium {view} />{/snippet}
    <div class="story stack">
      <p>{why}</p>
      {#if view.ending === 'blocked'}<Blocked {view} />{/if}
      {#if news}<Records {...news} />{/if}
      {#if plays.length}<BestPlay {view} {plays} />{/if}
    </div>
    <Onward {view} {player} {source} {offers} big={innerHeight > 500} />
  </Question>
{:else}
  <Onward {view} {player} {source} />
{/if}

<style>
  .story {
    flex-basis: 100%;
    gap: 8px;
    margin-top: -12px;
  }

  p {
    color: var(--ink-soft);
    font-size: 0.95rem;
    line-height: 1.15;
    text-align: center;
  }
</style>
