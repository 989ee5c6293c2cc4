<script lang="ts">
  import { app } from '../text/app';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
</script>

<Notice picture="/art/stickers/think.svg" title={app.lost}>
  <Button icon="home" label={app.home} tone="go" href="/" />
</Notice>
