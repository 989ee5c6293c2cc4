<!-- @component Says gently, before a draw or a pass, that there is a play. The child decides. -->
<script lang="ts">
  import DrawButton from '../../play/DrawButton.svelte';
  import Question from '../../play/Question.svelte';
  import { t } from '../../text/catalogue';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';

  interface Props {
    passing: boolean;
    readAloud: boolean;
    onlook: () => void;
    onhint?: () => void;
    ondraw: () => void;
  }

  let { passing, readAloud, onlook, onhint, ondraw }: Props = $props();
</script>

<Question title={t('nudge-title')} {readAloud} onclose={onlook}>
  {#snippet picture()}<Avatar avatar="owl" size="min(5rem, 16vh)" />{/snippet}
  <Button icon="eye" label={t('nudge-look')} big tone="go" onclick={onlook} />
  {#if onhint}<Button icon="hint" label={t('nudge-hint')} big tone="sun" onclick={onhint} />{/if}
  <DrawButton {passing} label={t('nudge-anyway', { passing })} onclick={ondraw} />
</Question>
