<script lang="ts">
  import { session } from '../../sync/session.svelte';
  import { family } from '../../text/parents';
  import Button from '../../ui/Button.svelte';
  import FamilyDetails from './FamilyDetails.svelte';
  import HttpsNote from './HttpsNote.svelte';
  import ParentFrame from './ParentFrame.svelte';
  import Players from './Players.svelte';
</script>

<ParentFrame title={family.title}>
  {#if !session.player?.has_password}<Button
      icon="key"
      label={family.password}
      tone="sun"
      href="/me"
    />{/if}
  <Players />
  {#if session.family}<FamilyDetails stored={session.family} />{/if}
  {#if location.protocol === 'http:'}<HttpsNote />{/if}
</ParentFrame>
