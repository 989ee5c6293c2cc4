<!-- @component What the `rummy` commands do, for a parent who has never opened a terminal. -->
<script lang="ts">
  import {
    confirmParent,
    fetchComputer,
    NEW_BACKUP,
    setStartsWithComputer,
    stopServer,
  } from '../../api/computer';
  import { Problem } from '../../api/problems';
  import { Fetched } from '../../sync/cache/fetched.svelte';
  import { t } from '../../text/catalogue';
  import { AsyncAction } from '../../ui/async-action.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Download from '../../ui/Download.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import Form from '../../ui/Form.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Section from '../../ui/Section.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { toast } from '../../ui/toast.svelte';
  import ConfirmParent from './ConfirmParent.svelte';
  import LastRestore from './LastRestore.svelte';
  import ResetPassword from './ResetPassword.svelte';
  import Restore from './Restore.svelte';
  import SharingSteps from './SharingSteps.svelte';

  // A confirmation runs out, and can come from a phone.
  const computer = new Fetched(fetchComputer, {
    watchWhile: (): boolean => !elsewhere && !stopped,
  });
  const autostart = new AsyncAction();
  const elsewhere = $derived(
    computer.error instanceof Problem && computer.error.code === 'computer_only',
  );

  let stopped = $state(false);

  const setAutostart = (on: boolean) =>
    autostart.run(async () => computer.adopt(await setStartsWithComputer(on)));

  const allow = () => confirmParent().then(() => toast.saved());
</script>

{#if stopped}
  <p class="card" role="status">{t('computer-stopped')}</p>
{:else if elsewhere}
  <Section icon="lock" title={t('confirm-parent-there')}>
    <p>{t('error-computer_only')}</p>
    <p class="hint">{t('confirm-parent-from-here')}</p>
    <Form
      action={t('confirm-parent-allow')}
      icon="key"
      tone="plain"
      send={allow}
      messages={{ bad_credentials: t('confirm-parent-same') }}
    />
  </Section>
{:else}
  <Loaded from={computer}>
    {#snippet children({ confirmed, starts_with_computer, parents, backups, last_restore })}
      {#if last_restore}<LastRestore report={last_restore} />{/if}
      {#if confirmed}
        <Section icon="play" title={t('computer-running')}>
          <Switch
            label={t('computer-autostart')}
            hint={t('computer-autostart-hint')}
            bind:on={() => starts_with_computer, setAutostart}
          />
          <ErrorMessage error={autostart.error} />
          <p class="hint">{t('computer-sleep')}</p>
          <Confirm
            icon="stop"
            label={t('computer-stop')}
            question={t('computer-stop-title')}
            detail={t('computer-stop-detail')}
            action={t('computer-stop-now')}
            send={() => stopServer().then(() => (stopped = true))}
          />
        </Section>
        <Section icon="globe" title={t('sharing-title')}><SharingSteps /></Section>
        <Section icon="copy" title={t('backups-title')}>
          <p>{t('computer-backup-note')}</p>
          <Download label={t('computer-backup')} href={NEW_BACKUP} />
          <Restore {backups} lastAt={last_restore?.at} />
        </Section>
        <ResetPassword {parents} />
      {:else}
        <Section icon="lock" title={t('confirm-parent-title')}>
          <ConfirmParent onconfirmed={computer.refresh} />
        </Section>
      {/if}
    {/snippet}
  </Loaded>
{/if}
