<!-- @component Offers the lessons to a new child. Either answer is the end of it. -->
<script lang="ts">
  import { changePlayer } from '../../api/family';
  import { ignoreApiError } from '../../api/problems';
  import type { Player } from '../../api/types';
  import TileRow from '../../board/TileRow.svelte';
  import Question from '../../play/Question.svelte';
  import { router } from '../../router/router.svelte';
  import { session } from '../../sync/session.svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';

  let { player }: { player: Player } = $props();

  function close(): void {
    changePlayer(player.id, { lessons_offered: true }).then(session.update, ignoreApiError);
    session.update({ ...player, lessons_offered: true });
  }

  function accept(): void {
    close();
    router.go('/lessons');
  }
</script>

<Question title={t('home-offer')} readAloud={player.read_aloud} onclose={close}>
  {#snippet picture()}<span><TileRow tiles={['r1', 'r2', 'r3']} /></span>{/snippet}
  <Button icon="book" label={t('home-accept')} tone="go" big pulses onclick={accept} />
  <Button icon="home" label={t('home-decline')} big onclick={close} />
</Question>

<style>
  span {
    --tile: 48px;
  }
</style>
