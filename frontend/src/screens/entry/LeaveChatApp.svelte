<!-- @component For someone who is signed in inside a chat app: a new link for their own browser. -->
<script lang="ts">
  import { makeCode } from '../../api/family';
  import { installation } from '../../pwa/install.svelte';
  import type { Player } from '../../api/types';
  import { t } from '../../text/catalogue';
  import RequestButton from '../../ui/RequestButton.svelte';

  let { player }: { player: Player } = $props();

  // A real page load: the app's own "Open in browser" may not follow the address bar otherwise.
  async function send(): Promise<void> {
    const { code } = await makeCode(player.id, false);
    location.assign(`/join?code=${code}&lang=${player.language}&own-browser`);
  }
</script>

<RequestButton icon="globe" label={t('own-browser-open', { apple: installation.onIos })} {send} />
