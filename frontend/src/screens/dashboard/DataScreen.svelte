<script lang="ts">
  import { deleteFamily, EXPORT, SPREADSHEET } from '../../api/dashboard';
  import { session } from '../../sync/session.svelte';
  import { data as text } from '../../text/dashboard';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Form from '../../ui/Form.svelte';
  import Section from '../../ui/Section.svelte';
  import TextField from '../../ui/TextField.svelte';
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

<ParentFrame title={text.title}>
  <Section title={text.keep} icon="download">
    <p>{text.keepNote}</p>
    <div>
      <Button icon="download" label={text.spreadsheet} href={SPREADSHEET} />
      <p class="hint">{text.spreadsheetNote}</p>
    </div>
    <div>
      <Button icon="download" label={text.everything} href={EXPORT} />
      <p class="hint">{text.everythingNote}</p>
    </div>
  </Section>
  <Section title={text.erase} icon="person">
    <p>{text.eraseNote}</p>
    <Button icon="people" label={text.toFamily} href="/parents/family" />
  </Section>
  <Section title={text.remove} icon="trash">
    <p>{text.removeNote}</p>
    <Button icon="trash" label={text.removeAsk} tone="danger" onclick={() => (asking = true)} />
  </Section>
  {#if asking}
    <Dialog title={text.remove} onclose={close}>
      <p>{text.confirm(name)}</p>
      <Form action={text.removeNow} icon="trash" tone="danger" disabled={!confirmed} send={remove}>
        <TextField label={text.name} name="family" autocomplete="off" bind:value={typed} />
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
