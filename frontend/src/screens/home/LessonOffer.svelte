<!-- @component Offers the lessons to a new child. Either answer is the end of it. -->
<script lang="ts">
  import { changePlayer } from '../../api/family';
  import { shrug } from '../../api/problems';
  import type { Player } from '../../api/types';
  import TileRow from '../../board/TileRow.svelte';
  import Question from '../../play/Question.svelte';
  import { router } from '../../router.svelte';
  import { session } from '../../sync/session.svelte';
  import { home } from '../../text/home';
  import Button from '../../ui/Button.svelte';

  let { player }: { player: Player } = $props();

  function close(): void {
    changePlayer(player.id, { lessons_offered: true }).then(session.update, shrug);
    session.update({ ...player, lessons_offered: true });
  }

  function accept(): void {
    close();
    router.go('/lessons');
  }
</script>

<Question title={home.offer} readAloud={player.read_aloud} onclose={close}>
  {#snippet picture()}<span><TileRow tiles={['r1', 'r2', 'r3']} /></span>{/snippet}
  <Button icon="book" label={home.accept} tone="go" big beckons onclick={accept} />
  <Button icon="home" label={home.decline} big onclick={close} />
</Question>

<style>
  span {
    --tile: 48px;
  }
</style>
