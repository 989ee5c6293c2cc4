<!-- @component A question with picture answers, read aloud for those who want it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { sounds } from '../sound/sounds.svelte';
  import { canSpeak, speak } from '../sound/speech';
  import { tools } from '../text/board';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    title: string;
    readAloud: boolean;
    onclose: () => void;
    picture: Snippet;
    children: Snippet;
  }

  let { title, readAloud, onclose, picture, children }: Props = $props();

  $effect(() => {
    if (readAloud && !sounds.muted) speak(title);
  });
</script>

<Dialog {title} {onclose} {picture}>
  <div class="choices">{@render children()}</div>
  {#if canSpeak}
    <div class="repeat">
      <Button icon="sound" label={tools.repeat} pictureOnly onclick={() => speak(title)} />
    </div>
  {/if}
</Dialog>

<style>
  .repeat {
    position: absolute;
    top: 8px;
    left: 8px;
  }
</style>
