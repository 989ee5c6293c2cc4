<!-- @component
The guide says what a screen is for: aloud, in a bubble, and by pointing. A tap on her says it again.

    <Guide text={t('album-purpose')} pointsAt="[data-next]" />
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { sounds } from '../sound/sounds.svelte';
  import { t } from '../text/catalogue';
  import Bee from './Bee.svelte';
  import GuidingHand from './GuidingHand.svelte';
  import { manner } from './manner.svelte';
  import type { Mood } from './mood';

  interface Props {
    /** Said whenever it changes. Its messages must be listed in scripts/spoken.js. */
    text: string;
    /** Keeps her quiet until she is tapped. */
    quiet?: boolean;
    /** A CSS selector for the thing to tap next. */
    pointsAt?: string;
    mood?: Mood;
    /** Shows her alone, at the size of a button, where the words are on screen already. */
    small?: boolean;
    onask?: () => void;
  }

  let { text, quiet = false, pointsAt, mood, small = false, onask }: Props = $props();

  const POINTS = 3;

  let asked = $state(0);

  const readAloud = $derived(manner.readsAloud && !quiet);
  const words = $derived(text);
  const line = $derived(`${asked} ${words}`);

  $effect(() => {
    const next = words;
    untrack(() => readAloud && sounds.announce(next));
    return () => sounds.hush(next);
  });

  function repeat(): void {
    asked += 1;
    if (!sounds.canSpeak) sounds.play('guide');
    sounds.say(text);
    onask?.();
  }
</script>

<div class={['row', 'guide', { small }]}>
  <button
    type="button"
    aria-label={t('tools-repeat')}
    title={t('tools-repeat')}
    data-guide={text}
    onclick={repeat}
  >
    <Bee {mood} {line} />
  </button>
  {#if !small}<p>{text}</p>{/if}
</div>
{#if pointsAt && ((readAloud && manner.pointsUnasked) || asked)}
  {#key line}<GuidingHand from={pointsAt} times={POINTS} />{/key}
{/if}

<style>
  .guide {
    --bee: 68px;
    justify-content: center;
    gap: 14px;
  }

  .small {
    --bee: var(--small-bee, 46px);
    flex: none;
  }

  button {
    flex: none;
    border-radius: 14px;
  }

  p {
    position: relative;
    min-width: 0;
    padding: 10px 14px;
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: 0 3px 0 rgb(0 0 0 / 0.22);
    color: var(--ink);
    font-size: 1.05rem;
    font-weight: 800;
    line-height: 1.2;
  }

  p::before {
    position: absolute;
    top: calc(50% - 8px);
    right: calc(100% - 1px);
    border: 8px solid transparent;
    border-right: 11px solid var(--paper);
    content: '';
  }
</style>
