<!-- @component Mutes sounds and reading aloud on this device. -->
<script lang="ts">
  import { menu } from '../text/game';
  import Button from '../ui/Button.svelte';
  import { sounds } from './sounds.svelte';

  let { pictureOnly = false }: { pictureOnly?: boolean } = $props();
</script>

<Button
  icon={sounds.muted ? 'muted' : 'music'}
  label={menu.sound}
  {pictureOnly}
  big={!pictureOnly}
  tone={sounds.muted ? 'plain' : 'go'}
  aria-pressed={!sounds.muted}
  onclick={() => sounds.toggle()}
/>
