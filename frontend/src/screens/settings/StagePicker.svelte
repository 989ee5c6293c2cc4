<!-- @component How far along a child is, in three pictures. No age is asked for. -->
<script lang="ts">
  import type { Stage } from '../../api/types';
  import { t } from '../../text/catalogue';
  import Pick from '../../ui/Pick.svelte';
  import Picks from '../../ui/Picks.svelte';

  let { value, onpick }: { value: Stage | null; onpick: (stage: Stage) => void } = $props();

  const STAGES = ['learning_numbers', 'knows_game', 'plays_well'] as const;
  const group = $props.id();
</script>

<div>
  <Picks
    legend={t('stage-legend')}
    hint={t(value ? `stage-${value}-hint` : 'stage-hint')}
    width="4.4rem"
    stretch
  >
    {#each STAGES as stage (stage)}
      <Pick
        label={t(`stage-${stage}`)}
        {group}
        chosen={value === stage}
        onpick={() => onpick(stage)}
      >
        <img src="/art/stages/{stage}.svg" alt="" />
      </Pick>
    {/each}
  </Picks>
</div>

<style>
  div :global(label) {
    align-content: start;
    font-size: 0.85rem;
  }

  img {
    width: min(100%, 4.5rem);
    aspect-ratio: 1;
  }
</style>
