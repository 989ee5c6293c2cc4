<!-- @component Offers a tactic's lesson at the moment when it would help. The game waits. -->
<script lang="ts">
  import type { Tactic } from '../../play/message';
  import Question from '../../play/Question.svelte';
  import { lessonOf } from '../../learning/teaching';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Medal from './Medal.svelte';

  interface Props {
    tactic: Tactic;
    game: string;
    /** Whether an opponent shares the device, who must not hear that there is a play. */
    overheard: boolean;
    onclose: () => void;
  }

  let { tactic, game, overheard, onclose }: Props = $props();
</script>

<Question
  title={t('offer-title')}
  spoken={overheard ? t('hint-public') : undefined}
  mood="cheer"
  pointsAt="[data-lesson]"
  {onclose}
>
  {#snippet picture()}<span><Medal {tactic} /></span>{/snippet}
  <Button
    picture="/art/lesson.svg"
    label={t('offer-yes')}
    big
    tone="go"
    data-lesson
    href="/lessons/{lessonOf(tactic)}?then=/games/{game}"
  />
  <Button icon="back" label={t('offer-no')} big onclick={onclose} />
</Question>

<style>
  span {
    --medal: min(7rem, 22vh);
  }
</style>
