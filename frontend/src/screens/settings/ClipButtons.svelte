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

  const listen = () =>
    fetchSound(clip.id).then(
      (file) => sounds.playRecording(file),
      (error: unknown) => toast.failed(errorText(error)),
    );
</script>

<Button icon="play" label={t('cheers-listen')} pictureOnly onclick={listen} />
<Confirm
  label={t('cheers-delete')}
  pictureOnly
  question={t('cheers-delete-title')}
  detail={t('cheers-delete-detail')}
  send={() => deleteClip(clip.id).then(ondeleted)}
/>
