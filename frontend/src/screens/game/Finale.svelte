<!-- @component The end of a game: a crown for who won, a star for everyone else, and a rematch. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { View } from '../../api/types';
  import Question from '../../play/Question.svelte';
  import { router } from '../../router/router.svelte';
  import { sounds } from '../../sound/sounds.svelte';
  import type { GameSource } from '../../sync/game-source';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import { AsyncAction } from '../../ui/async-action.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import Podium from './Podium.svelte';
  import { verdictOf } from './prompt';

  let { view, source, readAloud }: { view: View; source: GameSource; readAloud: boolean } =
    $props();

  const request = new AsyncAction();
  /** The dialog can be closed, to look at the last table. */
  let dialogOpen = $state(true);

  const again = () => request.run(async () => router.go(`/games/${await source.rematch()}`));

  onMount(() => {
    if (view.winners.length) sounds.play('finale');
  });
</script>

{#snippet buttons(big: boolean)}
  {#if view.you !== null}
    <Button icon="again" label={t('finale-again')} tone="go" {big} onclick={again} />
  {/if}
  <Button icon="home" label={t('app-home')} {big} href="/" />
  <ErrorMessage error={request.error} />
{/snippet}

{#if dialogOpen}
  <Question title={verdictOf(view)} {readAloud} onclose={() => (dialogOpen = false)}>
    {#snippet picture()}<Podium {view} />{/snippet}
    <p>{t(`finale-why-${view.ending ?? 'abandoned'}`)}</p>
    {@render buttons(innerHeight > 500)}
  </Question>
{:else}
  <div class="choices">{@render buttons(false)}</div>
{/if}

<style>
  p {
    flex-basis: 100%;
    margin-top: -6px;
    color: var(--ink-soft);
    text-align: center;
  }
</style>
