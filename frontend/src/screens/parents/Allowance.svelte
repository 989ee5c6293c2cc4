<script lang="ts">
  import { t } from '../../text/catalogue';
  import Section from '../../ui/Section.svelte';
  import Select from '../../ui/Select.svelte';
  import type { Editor } from '../settings/editor.svelte';

  let { editor }: { editor: Editor } = $props();

  const USUAL = [0, 10, 15, 20, 30, 45, 60, 90, 120];

  const chosen = $derived(editor.player.daily_minutes ?? 0);
  // The API takes any number of minutes.
  const offered = $derived([...new Set([...USUAL, chosen])].sort((a, b) => a - b));
</script>

<Section icon="wait" title={t('allowance-title')}>
  <Select
    label={t('allowance-label')}
    hint={t('allowance-hint')}
    options={offered.map((value) => ({ value, label: t('allowance-minutes', { minutes: value }) }))}
    bind:value={() => chosen, (minutes) => editor.change({ daily_minutes: minutes || null })}
  />
</Section>
