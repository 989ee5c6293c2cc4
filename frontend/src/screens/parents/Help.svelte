<!-- @component How much the game helps one player. -->
<script lang="ts">
  import { playerPage as text } from '../../text/parents';
  import Choice from '../../ui/Choice.svelte';
  import Section from '../../ui/Section.svelte';
  import Switch from '../../ui/Switch.svelte';
  import type { Editor } from '../settings/editor.svelte';

  let { editor }: { editor: Editor } = $props();

  const RATES = [0, 25, 50, 100];

  const player = $derived(editor.player);
  // The API takes any percentage.
  const rates = $derived([...new Set([...RATES, player.nudge_percent])].sort((a, b) => a - b));
</script>

<Section icon="hint" title={text.help}>
  <Choice
    legend={text.hints}
    hint={text.hintDepths[player.hint_depth]?.hint}
    options={text.hintDepths.map(({ label }, value) => ({ value, label }))}
    bind:value={() => player.hint_depth, (hint_depth) => editor.change({ hint_depth })}
  />
  {#if player.hint_depth > 0}
    <Choice
      legend={text.nudges}
      hint={text.nudgeHint}
      options={rates.map((value) => ({ value, label: text.nudgeRate(value) }))}
      bind:value={() => player.nudge_percent, (nudge_percent) => editor.change({ nudge_percent })}
    />
  {/if}
  <Switch
    label={text.readAloud}
    hint={text.readAloudHint}
    bind:on={() => player.read_aloud, (read_aloud) => editor.change({ read_aloud })}
  />
  <Switch
    label={text.stickers}
    hint={text.stickersHint}
    bind:on={() => player.stickers, (stickers) => editor.change({ stickers })}
  />
</Section>
