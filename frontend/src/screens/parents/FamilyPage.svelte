<script lang="ts">
  import { session } from '../../sync/session.svelte';
  import { family } from '../../text/parents';
  import FamilyDetails from './FamilyDetails.svelte';
  import HttpsNote from './HttpsNote.svelte';
  import ParentFrame from './ParentFrame.svelte';
  import Players from './Players.svelte';
</script>

<ParentFrame title={family.title}>
  <Players />
  {#if session.family}<FamilyDetails stored={session.family} />{/if}
  {#if location.protocol === 'http:'}<HttpsNote />{/if}
</ParentFrame>
