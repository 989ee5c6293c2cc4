<!-- @component Shown in place of play once the day's allowance is used. A parent can give more. -->
<script lang="ts">
  import type { Player } from '../../api/types';
  import Guide from '../../guide/Guide.svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import Notice from '../../ui/Notice.svelte';

  let { player }: { player: Player } = $props();

  let asking = $state(false);
</script>

<Notice picture="/art/rest.svg" title={t('rest-title')} detail={t('rest-detail')}>
  <Button icon="home" label={t('app-home')} tone="go" href="/" />
  <Button icon="lock" label={t('rest-more')} onclick={() => (asking = true)} />
  <Guide small text="{t('rest-title')} {t('rest-detail')}" readAloud={player.read_aloud} />
</Notice>

{#if asking}
  <Dialog title={t('rest-ask')} onclose={() => (asking = false)}>
    {#await import('./MoreTime.svelte') then { default: MoreTime }}
      <MoreTime {player} />
    {:catch}
      <ErrorMessage error={t('app-unreachable')} />
    {/await}
  </Dialog>
{/if}
