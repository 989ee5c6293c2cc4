<!-- @component Reads `text` aloud as it changes, if wanted, and has a button to hear it again. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { sounds } from '../sound/sounds.svelte';
  import { canSpeak, speak } from '../sound/speech';
  import { tools } from '../text/board';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    text: string;
    readAloud: boolean;
    /** Speaks, but shows no button. */
    hidden?: boolean;
  }

  let { text, readAloud, hidden = false }: Props = $props();

  const words = $derived(text);

  $effect(() => {
    const next = words;
    untrack(() => readAloud && !sounds.muted && speak(next));
  });
</script>

{#if canSpeak && !hidden}
  <button type="button" aria-label={tools.repeat} title={tools.repeat} onclick={() => speak(text)}>
    <Icon name="sound" size="26px" />
  </button>
{/if}

<style>
  button {
    flex: none;
    width: var(--touch);
    height: var(--touch);
    padding: 0;
    border: 0;
    border-radius: 14px;
    background: none;
  }
</style>
