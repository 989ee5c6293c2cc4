<script lang="ts">
  import { t } from '../text/catalogue';
  import Button from './Button.svelte';
  import Notice from './Notice.svelte';
</script>

<Notice picture="/art/stickers/think.svg" title={t('app-lost')}>
  <Button icon="home" label={t('app-home')} tone="go" href="/" />
</Notice>
