<!-- @component A lesson's exercises one after another, and a star at the end. -->
<script lang="ts">
  import type { Player } from '../../api/types';
  import Question from '../../play/Question.svelte';
  import { router } from '../../router/router.svelte';
  import { sounds } from '../../sound/sounds.svelte';
  import SoundSwitch from '../../sound/SoundSwitch.svelte';
  import { finishLesson } from '../../sync/lessons';
  import { t } from '../../text/catalogue';
  import { stickerPicture } from '../../ui/art';
  import Button from '../../ui/Button.svelte';
  import NotFound from '../../ui/NotFound.svelte';
  import { course } from './course';
  import Exercise from './Exercise.svelte';

  let { name, player }: { name: string; player: Player } = $props();

  let at = $state(0);
  let learnt = $state(false);

  const place = $derived(course.findIndex((lesson) => lesson.name === name));
  const lesson = $derived(course[place]);
  const following = $derived(course[place + 1]);
  const exercise = $derived(lesson?.exercises[at]);
  const readAloud = $derived(player.read_aloud);

  function advance(): void {
    if (lesson?.exercises[at + 1]) return void (at += 1);
    learnt = true;
    sounds.play('finale');
    finishLesson(player, name);
  }
</script>

<svelte:head>
  <title
    >{t('app-titled', {
      screen: lesson ? t(`lesson-${lesson.name}-title`) : t('lessons-title'),
    })}</title
  >
</svelte:head>

{#if lesson && exercise}
  {const count = $derived(lesson.exercises.length)}
  {#key exercise}
    <Exercise {lesson} {exercise} {readAloud} onsolved={advance}>
      {#snippet header()}
        <div class="bar">
          <Button icon="back" label={t('lessons-title')} pictureOnly href="/lessons" />
          <h1>{t(`lesson-${lesson.name}-title`)}</h1>
          <span role="img" aria-label={t('lessons-progress', { at: at + 1, count })}>
            {#each { length: count }, other}
              <img class={{ ahead: other >= at && !learnt }} src={stickerPicture('star')} alt="" />
            {/each}
          </span>
          <SoundSwitch pictureOnly />
        </div>
      {/snippet}
    </Exercise>
  {/key}
  {#if learnt}
    <Question
      title={t(`lesson-${lesson.name}-learnt`)}
      {readAloud}
      onclose={() => router.go('/lessons')}
    >
      {#snippet picture()}<img class="prize" src={stickerPicture('star')} alt="" />{/snippet}
      {#if following}
        <Button
          icon="next"
          label={t('lessons-next')}
          tone="go"
          big
          href="/lessons/{following.name}"
        />
      {:else}
        <Button icon="play" label={t('lessons-play')} tone="go" big href="/new" />
      {/if}
      <Button icon="book" label={t('lessons-title')} big href="/lessons" />
    </Question>
  {/if}
{:else}
  <NotFound />
{/if}

<style>
  .bar {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 8px 6px;
  }

  h1 {
    flex: 1;
    font-size: 1.3rem;
  }

  span {
    display: flex;
  }

  img {
    width: 30px;
    height: 30px;
  }

  .ahead {
    filter: brightness(0);
    opacity: 0.35;
  }

  .prize {
    width: min(8rem, 26vh);
    height: min(8rem, 26vh);
    animation: pop 600ms 100ms var(--bounce) backwards;
  }
</style>
