<!-- @component Changes a player's role, after saying what goes with the old one. -->
<script lang="ts">
  import type { Player } from '../../api/types';
  import { t } from '../../text/catalogue';
  import Choice from '../../ui/Choice.svelte';
  import Form from '../../ui/Form.svelte';
  import type { Editor } from '../settings/editor.svelte';

  let { editor }: { editor: Editor } = $props();

  const ROLES = ['child', 'relative', 'parent'] as const;

  const stored = $derived(editor.player.role);
  let role: Player['role'] = $derived(stored);
</script>

<Choice
  legend={t('new-player-role')}
  hint={t(`new-player-role-hints-${role}`)}
  options={ROLES.map((value) => ({ value, label: t(`role-${value}`) }))}
  bind:value={role}
/>
{#if role !== stored}
  <Form action={t('role-change')} tone="danger" send={() => editor.save({ role })}>
    <p>{t('role-change-loses', { from: stored, name: editor.player.name })}</p>
    {#if role === 'child'}<p>{t('role-change-to-child')}</p>{/if}
  </Form>
{/if}
