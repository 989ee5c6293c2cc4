<!-- @component Says gently, before a draw, a take or a pass, that there is a play. The child decides. -->
<script lang="ts">
  import Tile from '../../board/Tile.svelte';
  import { drawButton, winMessage } from '../../play/message';
  import Question from '../../play/Question.svelte';
  import { t } from '../../text/catalogue';
  import Icon from '../../ui/Icon.svelte';
  import Button from '../../ui/Button.svelte';

  interface Props {
    passing: boolean;
    /** The ending that the play would bring. */
    wins: string | null;
    /** The face-up tile that the child meant to keep. */
    taking?: string;
    /** Whether an opponent shares the device, who must not hear that there is a play. */
    overheard: boolean;
    onlook: () => void;
    onhint?: () => void;
    ondraw: () => void;
  }

  let { passing, wins, taking, overheard, onlook, onhint, ondraw }: Props = $props();

  const win = $derived(wins ? winMessage(wins) : null);
</script>

<Question
  title={win?.text ?? t('nudge-title')}
  spoken={overheard ? t('hint-public') : undefined}
  mood="think"
  pointsAt="[data-nudge-hint]"
  onclose={onlook}
>
  {#snippet picture()}<span class="picture">
      <Tile /><Tile /><Tile />
      {#if win}<img src={win.picture} alt="" />{:else}<Icon name="question" size="2.4rem" />{/if}
    </span>{/snippet}
  <Button icon="eye" label={t('nudge-look')} big tone="go" onclick={onlook} />
  {#if onhint}<Button
      icon="hint"
      label={t('nudge-hint')}
      big
      tone="sun"
      data-nudge-hint
      onclick={onhint}
    />{/if}
  {#if taking}
    <Button label={t('nudge-keep')} tone="sky" onclick={ondraw}>
      <span class="kept"><Tile tile={taking} /></span>
    </Button>
  {:else}
    <Button {...drawButton(passing)} label={t('nudge-anyway', { passing })} onclick={ondraw} />
  {/if}
</Question>

<style>
  .picture {
    --tile: 34px;
    display: flex;
    align-items: center;
  }

  img {
    width: 3rem;
    margin-left: 6px;
  }

  .kept {
    --tile: 22px;
  }
</style>
