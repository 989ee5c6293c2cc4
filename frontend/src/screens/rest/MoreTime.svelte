<!-- @component A parent gives more time, on the child's device. -->
<script lang="ts">
  import { postExtraTime } from '../../api/path';
  import type { Player } from '../../api/types';
  import { syncPlayTime, timeToday } from '../../sync/progress/play-time';
  import { t } from '../../text/catalogue';
  import Form from '../../ui/Form.svelte';
  import SecretField from '../settings/SecretField.svelte';
  import { raisedExtra } from './extra-time';

  let { player }: { player: Player } = $props();

  let secret = $state('');

  async function extend(): Promise<void> {
    const { day, extra, seconds } = timeToday(player);
    const { id, daily_minutes: daily } = player;
    await postExtraTime(id, { day, minutes: raisedExtra(daily ?? 0, extra, seconds / 60), secret });
    await syncPlayTime(id);
  }
</script>

<Form
  action={t('rest-give')}
  icon="key"
  send={extend}
  messages={{ bad_credentials: t('unlock-wrong') }}
>
  <SecretField label={t('rest-secret')} bind:value={secret} />
</Form>
