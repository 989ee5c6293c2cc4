<!-- @component Sound, lessons, and ways out of a game. -->
<script lang="ts">
  import type { View } from '../../api/types';
  import SoundSwitch from '../../sound/SoundSwitch.svelte';
  import type { GameSource } from '../../sync/game-source';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import LeaveGame from '../parents/LeaveGame.svelte';

  interface Props {
    view: View;
    source: GameSource;
    onleft: () => void;
    onclose: () => void;
  }

  let { view, source, onleft, onclose }: Props = $props();

  function left(): void {
    onleft();
    onclose();
  }
</script>

<Dialog title={t('menu-title')} {onclose}>
  <div class="choices">
    <SoundSwitch />
    <Button icon="book" label={t('menu-lessons')} big tone="sun" href="/lessons" />
  </div>
  {#if view.status === 'playing'}<LeaveGame
      game={view}
      send={(how, seat) => source.leave(how, seat)}
      onleft={left}
      onstay={onclose}
    />{/if}
</Dialog>
