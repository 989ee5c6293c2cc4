<!-- @component Listening to a clip, and deleting it. -->
<script lang="ts">
  import { deleteClip, fetchSound } from '../../api/clips';
  import type { Clip } from '../../api/types';
  import { sounds } from '../../sound/sounds.svelte';
  import { t } from '../../text/catalogue';
  import { errorText } from '../../ui/async-action.svelte';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import { toast } from '../../ui/toast.svelte';

  let { clip, ondeleted }: { clip: Clip; ondeleted: () => unknown } = $props();

  let deleting = $state(false);

  const listen = () =>
    fetchSound(clip.id).then(
      (file) => sounds.playRecording(file),
      (error: unknown) => toast.failed(errorText(error)),
    );

  async function remove(): Promise<void> {
    await deleteClip(clip.id);
    await ondeleted();
    deleting = false;
  }
</script>

<Button icon="play" label={t('cheers-listen')} pictureOnly onclick={listen} />
<Button icon="trash" label={t('cheers-delete')} pictureOnly onclick={() => (deleting = true)} />

{#if deleting}
  <Confirm
    title={t('cheers-delete-title')}
    detail={t('cheers-delete-detail')}
    action={t('cheers-delete')}
    icon="trash"
    send={remove}
    onclose={() => (deleting = false)}
  />
{/if}
