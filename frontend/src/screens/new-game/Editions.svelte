<!-- @component The two boxes of tiles, as one row of tiles or two. -->
<script lang="ts">
  import type { View } from '../../api/types';
  import TileRow from '../../board/TileRow.svelte';
  import { t } from '../../text/catalogue';
  import Pick from '../../ui/Pick.svelte';
  import Picks from '../../ui/Picks.svelte';

  interface Props {
    edition: View['edition'];
    /** Whether there are too many players for the small box. */
    crowded: boolean;
  }

  let { edition = $bindable(), crowded }: Props = $props();
</script>

<Picks legend={t('new-game-edition')} width="8rem" stretch>
  {#each ['reduced', 'extended'] as const as box, at (box)}
    <Pick
      label={t(`new-game-editions-${box}-name`)}
      detail={t(`new-game-editions-${box}-detail`)}
      group="edition"
      chosen={edition === box}
      disabled={crowded && box === 'reduced'}
      onpick={() => (edition = box)}
    >
      <span>
        {#each { length: at + 1 }, copy (copy)}<TileRow tiles={['r1', 'g2', 'b3', 'y4']} />{/each}
      </span>
    </Pick>
  {/each}
</Picks>

<style>
  span {
    --tile: 17px;
    display: flex;
    gap: 1px;
    padding: 3px 0;
  }
</style>
