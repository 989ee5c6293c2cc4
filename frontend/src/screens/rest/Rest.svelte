<!-- @component Shown in place of play once the day's allowance is used. A parent can give more. -->
<script lang="ts">
  import type { Player } from '../../api/types';
  import Guide from '../../guide/Guide.svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import AskForMore from './AskForMore.svelte';

  let { player }: { player: Player } = $props();
</script>

<Notice picture="/art/rest.svg" title={t('rest-title')} detail={t('rest-detail')}>
  <Button icon="home" label={t('app-home')} tone="go" href="/" />
  <AskForMore {player} />
  <Guide small text="{t('rest-title')} {t('rest-detail')}" />
</Notice>
