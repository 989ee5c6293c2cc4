<script lang="ts">
  import { session } from '../../sync/session.svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import FamilyDetails from './FamilyDetails.svelte';
  import HttpsNote from './HttpsNote.svelte';
  import ParentFrame from './ParentFrame.svelte';
  import Players from './Players.svelte';
</script>

<ParentFrame title={t('family-title')}>
  {#if !session.player?.has_password}<Button
      icon="key"
      label={t('family-password')}
      tone="sun"
      href="/me"
    />{/if}
  <Players />
  {#if session.family}<FamilyDetails stored={session.family} />{/if}
  {#if location.protocol === 'http:'}<HttpsNote />{/if}
</ParentFrame>
