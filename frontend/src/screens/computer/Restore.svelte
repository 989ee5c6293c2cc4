<!-- @component Going back to a backup. The server starts again, and then so does this page. -->
<script lang="ts">
  import { isBack, restoreBackup, type Computer } from '../../api/computer';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import Select from '../../ui/Select.svelte';

  /** `lastAt` is when the restore before this one was made. */
  let { backups, lastAt }: { backups: Computer['backups']; lastAt?: string } = $props();

  const WATCH_MS = 1000;

  let stage = $state<'choosing' | 'waiting' | null>(null);
  let name = $state('');
  let files = $state<FileList>();

  const chosen = $derived(name || files?.[0]);
  const options = $derived([
    ...backups.map(({ name, made_at }) => ({
      value: name,
      label: t('restore-own', { at: new Date(made_at) }),
    })),
    { value: '', label: t('restore-a-file') },
  ]);

  function choose(): void {
    name = backups[0]?.name ?? '';
    stage = 'choosing';
  }

  async function send(): Promise<void> {
    if (chosen) await restoreBackup(chosen);
    stage = 'waiting';
  }

  $effect(() => {
    if (stage !== 'waiting') return;
    const timer = setInterval(async () => (await isBack(lastAt)) && location.reload(), WATCH_MS);
    return () => clearInterval(timer);
  });
</script>

{#if stage === 'waiting'}
  <p role="status"><strong>{t('restore-waiting')}</strong></p>
{:else}
  <Button icon="undo" label={t('restore-open')} onclick={choose} />
{/if}
{#if stage === 'choosing'}
  <Dialog title={t('restore-open')} onclose={() => (stage = null)}>
    <p>{t('restore-detail')}</p>
    <Form action={t('restore-now')} icon="undo" tone="danger" disabled={!chosen} {send}>
      {#if backups.length}<Select label={t('restore-which')} {options} bind:value={name} />{/if}
      {#if !name}
        <Field label={t('restore-file')}>
          {#snippet children(attributes)}<input {...attributes} type="file" bind:files />{/snippet}
        </Field>
      {/if}
    </Form>
  </Dialog>
{/if}
