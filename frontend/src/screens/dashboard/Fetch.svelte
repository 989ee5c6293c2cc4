<!-- @component Fetches once it is rendered, which inside the parents' frame is once that is unlocked. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import { Fetched } from '../../sync/fetched.svelte';
  import Loaded from '../../ui/Loaded.svelte';

  let { load, children }: { load: () => Promise<Value>; children: Snippet<[Value]> } = $props();

  const fetched = new Fetched(() => load(), { staleAfter: () => true, showsProgress: true });
</script>

<Loaded from={fetched} {children} />
