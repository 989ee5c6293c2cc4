<!-- @component A question with picture answers, which the guide asks. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Guide from '../guide/Guide.svelte';
  import type { Mood } from '../guide/mood';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    title: string;
    /** What the guide says, if that is more than the title. */
    spoken?: string;
    mood?: Mood;
    pointsAt?: string;
    onclose: () => void;
    picture: Snippet;
    children: Snippet;
  }

  let { title, spoken, mood, pointsAt, onclose, picture, children }: Props = $props();
</script>

<Dialog {title} {onclose} {picture}>
  <div class="choices">{@render children()}</div>
  <div class="repeat"><Guide text={spoken ?? title} {mood} {pointsAt} small /></div>
</Dialog>

<style>
  .repeat {
    position: absolute;
    z-index: 1;
    top: 8px;
    left: 8px;
  }

  @media (min-width: 700px) and (min-height: 760px) {
    :global(dialog):has(.repeat) {
      width: 34rem;
    }

    :global(dialog > *):has(.repeat) {
      max-height: calc(var(--screen-height) / 1.3 - 16px);
      zoom: 1.3;
    }
  }
</style>
