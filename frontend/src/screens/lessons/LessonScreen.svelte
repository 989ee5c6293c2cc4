<!-- @component
A lesson's exercises one after another, and a star at the end. `?then=` says where that leads: to
an address in the app, or with `game` to a new game.
-->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Player } from '../../api/types';
  import Question from '../../play/Question.svelte';
  import { router } from '../../router/router.svelte';
  import { sounds } from '../../sound/sounds.svelte';
  import SoundSwitch from '../../sound/SoundSwitch.svelte';
  import { inbox } from '../../sync/game/inbox.svelte';
  import { canPlayAway } from '../../sync/game/on-device';
  import { finishLesson } from '../../sync/progress/milestones';
  import { startGame, withBuddy } from '../../sync/start-game';
  import { FIRST_LESSON, noteOffer } from '../../learning/teaching';
  import { t } from '../../text/catalogue';
  import { stickerPicture } from '../../ui/art';
  import { AsyncAction } from '../../ui/async-action.svelte';
  import Button from '../../ui/Button.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import NotFound from '../../ui/NotFound.svelte';
  import TimeLimits from '../rest/TimeLimits.svelte';
  import { course } from '../../learning/course';
  import PuzzlePlayer from '../../learning/PuzzlePlayer.svelte';
  import { exerciseSource } from '../../learning/sources';

  let { name, player }: { name: string; player: Player } = $props();

  const request = new AsyncAction();

  let at = $state(0);
  let learnt = $state(false);

  const place = $derived(course.findIndex((lesson) => lesson.name === name));
  const lesson = $derived(course[place]);
  const following = $derived(course[place + 1]);
  const exercise = $derived(lesson?.exercises[at]);

  const first = $derived(name === FIRST_LESSON);
  const then = $derived(router.query('then') ?? (first ? 'game' : ''));
  const onward = $derived(/^\/[a-z]/.test(then) ? then : undefined);
  const back = $derived(
    onward
      ? onward.replace(/^\/path\/.*/, '/path').replace(/^\/puzzles.*/, '/')
      : router.query('then')
        ? '/'
        : '/lessons',
  );

  // Home leads to a lesson only once, but to the first until it is finished or skipped.
  onMount(() => {
    if (lesson && !first && then) noteOffer(player, name);
  });

  function play(): void {
    if (first) noteOffer(player, name);
    if (inbox.offline && !canPlayAway()) return router.go('/path', { replace: true });
    void request.run(() =>
      startGame(first ? 'first_steps' : player.default_game, withBuddy(player)),
    );
  }

  async function advance(): Promise<void> {
    if (lesson?.exercises[at + 1]) return void (at += 1);
    await finishLesson(player, name);
    learnt = true;
    sounds.play('finale');
  }
</script>

{#if lesson && exercise}
  {const count = $derived(lesson.exercises.length)}
  <TimeLimits {player} task={name}>
    {#key exercise}
      <PuzzlePlayer
        source={exerciseSource(lesson, exercise)}
        {player}
        title={t(`lesson-${lesson.name}-title`)}
        untitled={first}
        {back}
        error={learnt ? null : request.error}
        onsolved={advance}
      >
        {#snippet bar()}
          <span role="img" aria-label={t('lessons-progress', { at: at + 1, count })}>
            {#each { length: count }, other}
              <img class={{ ahead: other >= at && !learnt }} src={stickerPicture('star')} alt="" />
            {/each}
          </span>
          {#if first}
            <Button icon="skip" label={t('lessons-skip')} pictureOnly onclick={play} />
          {/if}
          <SoundSwitch pictureOnly />
        {/snippet}
      </PuzzlePlayer>
    {/key}
    {#if learnt}
      <Question
        title={t(`lesson-${lesson.name}-learnt`)}
        mood="cheer"
        pointsAt="dialog .go"
        onclose={() => router.go(back)}
      >
        {#snippet picture()}<img class="prize" src={stickerPicture('star')} alt="" />{/snippet}
        {#if then === 'game'}
          <Button icon="play" label={t('lessons-play')} tone="go" big pulses onclick={play} />
        {:else if onward}
          <Button icon="next" label={t('lessons-go-on')} tone="go" big pulses href={onward} />
        {:else if following}
          {const href = $derived(`/lessons/${following.name}`)}
          <Button icon="next" label={t('lessons-next')} tone="go" big {href} />
        {:else}
          <Button icon="play" label={t('lessons-play')} tone="go" big href="/new" />
        {/if}
        {#if back === '/lessons'}
          <Button icon="book" label={t('lessons-title')} big href={back} />
        {/if}
        <ErrorMessage error={request.error} />
      </Question>
    {/if}
  </TimeLimits>
{:else}
  <NotFound />
{/if}

<style>
  span {
    display: flex;
    margin-inline: auto;
  }

  img {
    width: min(30px, 8.5vw);
    aspect-ratio: 1;
  }

  .ahead {
    filter: brightness(0);
    opacity: 0.35;
  }

  .prize {
    width: min(8rem, 26vh);
    animation: pop 600ms 100ms var(--bounce) backwards;
  }
</style>
