<!-- @component A question with picture answers, read aloud for those who want it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ReadAloud from '../sound/ReadAloud.svelte';

  interface Props {
    title: string;
    readAloud: boolean;
    onclose: () => void;
    picture: Snippet;
    children: Snippet;
  }

  let { title, readAloud, onclose, picture, children }: Props = $props();
</script>

<Dialog {title} {onclose} {picture}>
  <div class="choices">{@render children()}</div>
  <div class="repeat"><ReadAloud text={title} {readAloud} /></div>
</Dialog>

<style>
  .repeat {
    position: absolute;
    top: 8px;
    left: 8px;
  }
</style>
