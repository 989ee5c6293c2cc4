<!-- @component For someone who is signed in inside a chat app: a new link for their own browser. -->
<script lang="ts">
  import { makeCode } from '../../api/family';
  import { installation } from '../../pwa/install.svelte';
  import type { Player } from '../../api/types';
  import { t } from '../../text/catalogue';
  import { AsyncAction } from '../../ui/async-action.svelte';
  import Button from '../../ui/Button.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';

  let { player }: { player: Player } = $props();

  const request = new AsyncAction();

  // A real page load: the app's own "Open in browser" may not follow the address bar otherwise.
  async function leave(): Promise<void> {
    const { code } = await makeCode(player.id, false);
    location.assign(`/join?code=${code}&lang=${player.language}&own-browser`);
  }
</script>

<ErrorMessage error={request.error} />
<Button
  icon="globe"
  label={t('own-browser-open', { apple: installation.onIos })}
  onclick={() => request.run(leave)}
/>
