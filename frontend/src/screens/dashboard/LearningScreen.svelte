<script lang="ts">
  import { fetchLearning } from '../../api/dashboard';
  import { t } from '../../text/catalogue';
  import ParentFrame from '../parents/ParentFrame.svelte';
  import Fetch from './Fetch.svelte';
  import Learning from './Learning.svelte';

  let { id }: { id: string } = $props();
</script>

<ParentFrame title={t('learning-title')} back="/parents" wide>
  <Fetch load={() => fetchLearning(id)}>
    {#snippet children(learning, refresh)}<Learning {learning} onchange={refresh} />{/snippet}
  </Fetch>
</ParentFrame>
