<!-- @component Mutes sounds and reading aloud on this device. -->
<script lang="ts">
  import { t } from '../text/catalogue';
  import Button from '../ui/Button.svelte';
  import { sounds } from './sounds.svelte';

  let { pictureOnly = false }: { pictureOnly?: boolean } = $props();
</script>

<Button
  icon={sounds.muted ? 'muted' : 'music'}
  label={t('menu-sound')}
  {pictureOnly}
  big={!pictureOnly}
  tone={sounds.muted ? 'plain' : 'go'}
  aria-pressed={!sounds.muted}
  onclick={() => sounds.toggle()}
/>
