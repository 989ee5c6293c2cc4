<script lang="ts">
  import { fetchLearning } from '../../api/dashboard';
  import { learning as text } from '../../text/dashboard';
  import ParentFrame from '../parents/ParentFrame.svelte';
  import Fetched from './Fetched.svelte';
  import Learning from './Learning.svelte';

  let { id }: { id: string } = $props();
</script>

<ParentFrame title={text.title} back="/parents" wide>
  <Fetched load={() => fetchLearning(id)}>
    {#snippet children(learning)}<Learning {learning} />{/snippet}
  </Fetched>
</ParentFrame>
