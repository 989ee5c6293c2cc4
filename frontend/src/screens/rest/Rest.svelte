<!-- @component Shown in place of play once the day's allowance is used. A parent can give more. -->
<script lang="ts">
  import { postExtraTime } from '../../api/path';
  import type { Player } from '../../api/types';
  import Guide from '../../guide/Guide.svelte';
  import { syncPlayTime, timeToday } from '../../sync/play-time';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Form from '../../ui/Form.svelte';
  import Notice from '../../ui/Notice.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { raisedExtra } from './extra-time';

  let { player }: { player: Player } = $props();

  let asking = $state(false);
  let secret = $state('');

  async function extend(): Promise<void> {
    const { day, extra, seconds } = timeToday(player);
    const { id, daily_minutes: daily } = player;
    await postExtraTime(id, { day, minutes: raisedExtra(daily ?? 0, extra, seconds / 60), secret });
    await syncPlayTime(id);
  }

  function close(): void {
    asking = false;
    secret = '';
  }
</script>

<Notice picture="/art/rest.svg" title={t('rest-title')} detail={t('rest-detail')}>
  <Button icon="home" label={t('app-home')} tone="go" href="/" />
  <Button icon="lock" label={t('rest-more')} onclick={() => (asking = true)} />
  <Guide small text="{t('rest-title')} {t('rest-detail')}" readAloud={player.read_aloud} />
</Notice>

{#if asking}
  <Dialog title={t('rest-ask')} onclose={close}>
    <Form
      action={t('rest-give')}
      icon="key"
      send={extend}
      messages={{ bad_credentials: t('unlock-wrong') }}
    >
      <!-- A browser that filled this in would let any child through. -->
      <TextField
        label={t('rest-secret')}
        name="secret"
        type="password"
        autocomplete="one-time-code"
        bind:value={secret}
      />
    </Form>
  </Dialog>
{/if}
