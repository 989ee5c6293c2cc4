<!-- @component The guide's one line at the table: a picture, a few words, and a voice. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import TileRow from '../board/TileRow.svelte';
  import Guide from '../guide/Guide.svelte';
  import { t } from '../text/catalogue';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import { publicPart, type Message } from './message';

  interface Props {
    message: Message;
    overheard: boolean;
    /** Given while something is being played out. */
    onskip?: () => void;
    /** The guide was tapped. */
    onask: () => void;
    action?: Snippet;
  }

  let { message, overheard, onskip, onask, action }: Props = $props();

  const heard = $derived(overheard ? publicPart(message) : message);
</script>

<div class={['row', 'prompt', message.tone]}>
  <Guide
    text={heard.spoken ?? heard.text}
    mood={message.mood ?? (message.tone === 'oops' ? 'groan' : 'calm')}
    {onask}
    small
  />
  {#if message.avatar}<Avatar avatar={message.avatar} size="34px" />{/if}
  {#if message.picture}<img width="34" height="34" src={message.picture} alt="" />{/if}
  {#if message.icon}<Icon name={message.icon} size="28px" />{/if}
  {#if message.tiles}<TileRow tiles={message.tiles} />{/if}
  <p role="status" data-prompt>
    {message.text}
    {#if message.detail}<span class="visually-hidden">{message.detail}</span>{/if}
  </p>
  {@render action?.()}
  {#if onskip}
    <Button icon="skip" label={t('tools-skip')} pictureOnly tone="sky" onclick={onskip} />
  {/if}
</div>

<style>
  .prompt {
    --tile: 24px;
    --small-bee: clamp(46px, 8vmin, 64px);
    container-type: inline-size;
    grid-area: prompt;
    justify-self: center;
    gap: 6px;
    width: min(100% - 12px, 36rem);
    min-height: 50px;
    padding: 0 4px;
    border-radius: 16px;
    background: var(--paper);
    box-shadow: 0 2px 0 rgb(0 0 0 / 0.25);
    color: var(--ink);
    transition: background 200ms;
  }

  .go {
    background: #d5f7cf;
  }

  .oops {
    background: #ffdcd6;
  }

  .hint {
    background: #ffeb9e;
  }

  .quiet {
    background: var(--felt-deep);
    color: var(--paper);
  }

  p {
    flex: 1;
    min-width: 0;
    font-size: clamp(0.94rem, 2.4vmin, 1.25rem);
    font-weight: 800;
    line-height: 1.15;
  }

  /* On a small phone there is room for one picture only, and the top of the screen shows the player. */
  @container (max-width: 330px) {
    .prompt > :global(.avatar:not(:has(+ p))) {
      display: none;
    }
  }
</style>
