<script lang="ts">
  import { deleteFamily, EXPORT, SPREADSHEET } from '../../api/dashboard';
  import { session } from '../../sync/session.svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Download from '../../ui/Download.svelte';
  import Form from '../../ui/Form.svelte';
  import Section from '../../ui/Section.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Backups from '../parents/Backups.svelte';
  import { backupNote } from '../parents/erasing';
  import ParentFrame from '../parents/ParentFrame.svelte';

  let asking = $state(false);
  let typed = $state('');

  const name = $derived(session.family?.name ?? '');
  const words = new Intl.Collator('en', { sensitivity: 'base', ignorePunctuation: true });
  const confirmed = $derived(typed.trim() !== '' && words.compare(typed, name) === 0);

  async function remove(): Promise<void> {
    await deleteFamily();
    await session.refresh();
  }

  function close(): void {
    asking = false;
    typed = '';
  }
</script>

<ParentFrame title={t('data-title')}>
  <Backups />
  <Section title={t('data-keep')} icon="download">
    <p>{t('data-keep-note')}</p>
    <div>
      <Download label={t('data-spreadsheet')} href={SPREADSHEET} />
      <p class="hint">{t('data-spreadsheet-note')}</p>
    </div>
    <div>
      <Download label={t('data-everything')} href={EXPORT} />
      <p class="hint">{t('data-everything-note')}</p>
    </div>
  </Section>
  <Section title={t('data-erase')} icon="person">
    <p>{t('data-erase-note')}</p>
    <Button icon="people" label={t('data-to-family')} href="/parents/family" />
  </Section>
  <Section title={t('data-remove')} icon="trash">
    <p>{t('data-remove-note')} {backupNote()}</p>
    <Button
      icon="trash"
      label={t('data-remove-ask')}
      tone="danger"
      onclick={() => (asking = true)}
    />
  </Section>
  {#if asking}
    <Dialog title={t('data-remove')} onclose={close}>
      <p>{t('data-confirm', { name })}</p>
      <Form
        action={t('data-remove-now')}
        icon="trash"
        tone="danger"
        disabled={!confirmed}
        send={remove}
      >
        <TextField label={t('data-name')} name="family" autocomplete="off" bind:value={typed} />
      </Form>
    </Dialog>
  {/if}
</ParentFrame>

<style>
  div {
    display: grid;
    gap: 8px;
  }
</style>
