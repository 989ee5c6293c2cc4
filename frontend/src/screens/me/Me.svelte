<!-- @component A player's own page. A child sees pictures, with the rest folded away. -->
<script lang="ts">
  import type { Player } from '../../api/types';
  import Guide from '../../guide/Guide.svelte';
  import { sounds } from '../../sound/sounds.svelte';
  import { installation } from '../../pwa/install.svelte';
  import { session } from '../../sync/session/session.svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Section from '../../ui/Section.svelte';
  import Toast from '../../ui/Toast.svelte';
  import TopBar from '../../ui/TopBar.svelte';
  import Unlock from '../parents/Unlock.svelte';
  import AvatarPicker from '../settings/AvatarPicker.svelte';
  import Clock from '../settings/Clock.svelte';
  import { Editor } from '../settings/editor.svelte';
  import Language from '../settings/Language.svelte';
  import Pin from '../settings/Pin.svelte';
  import SignOut from '../settings/SignOut.svelte';
  import Trips from '../trips/Trips.svelte';
  import Install from './Install.svelte';
  import Password from './Password.svelte';
  import Push from './Push.svelte';
  import Reminders from './Reminders.svelte';

  let { player }: { player: Player } = $props();

  const editor = new Editor(() => player);
  const child = $derived(player.role === 'child');
  const trusted = $derived(!child && !session.device?.locked);
  /** A grown-up should see this without unfolding anything. */
  const voiceMissing = $derived(child && player.read_aloud && !sounds.canSpeak);
  const newParent = $derived(player.role === 'parent' && !player.has_password);
</script>

{#snippet device()}
  {#if trusted}
    <Section icon="mic" title={t('cheers-title')}>
      <p>{t('cheers-about')}</p>
      <Button icon="mic" label={t('cheers-open')} tone="sun" href="/me/cheers" />
    </Section>
  {/if}
  <Language {editor} />
  <Section icon="bell" title={t('notifications-title')}>
    <Push {player} />
    {#if trusted}<Reminders {editor} />{/if}
  </Section>
  {#if trusted}<Clock {editor} />{/if}
  <Section
    icon="phone"
    title={installation.possible ? t('install-title') : t('install-another-device')}
  >
    <Install />
  </Section>
  <Trips />
  {#if session.isUnlockedParent}{#if !newParent}<Password {player} />{/if}<Pin />{/if}
  {#if session.device?.locked}
    <p class="card">{t('me-sign-out-shared')}</p>
  {:else if session.device}
    <SignOut device={session.device} />
  {/if}
{/snippet}

<main class="page">
  <TopBar title={player.name}>
    {#if child}<Guide text={t('me-purpose')} small />{/if}
  </TopBar>
  {#if session.isUnlockedParent && newParent}<Password {player} />{/if}
  <Section icon="smile" title={t('me-picture')}>
    <AvatarPicker large bind:value={editor.fields.avatar} />
  </Section>
  {#if child}
    <div class="card seen row">
      <Icon name="eye" size="36px" /><span>{t('me-seen')}</span>
      <Guide small text={t('me-seen')} quiet />
    </div>
    {#if voiceMissing}<p class="card">{t('me-no-voice')}</p>{/if}
    <details>
      <summary>{t('me-grown-ups')}</summary>
      <div class="stack">{@render device()}</div>
    </details>
  {:else if player.role === 'parent' && !trusted}
    <Section icon="lock" title={t('me-more')}><Unlock /></Section>
  {:else}
    {#if !trusted}<p class="card">{t('me-shared')}</p>{/if}
    {@render device()}
  {/if}
  <Toast />
</main>

<style>
  main {
    font-size: 1.1rem;
  }

  .seen {
    padding-block: 10px;
  }

  .seen span {
    flex: 1;
  }

  summary {
    padding: 10px 4px;
    border-radius: 12px;
  }

  details > div {
    gap: 16px;
  }
</style>
