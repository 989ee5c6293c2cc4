<!-- @component Shows what was fetched once it is there, or why it is not. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import type { Fetched } from '../sync/fetched.svelte';
  import { app } from '../text/app';
  import Button from './Button.svelte';
  import { wordsFor } from './errand.svelte';
  import Mishap from './Mishap.svelte';

  let { from, children }: { from: Fetched<Value>; children: Snippet<[Value]> } = $props();
</script>

{#if from.value !== null}
  {@render children(from.value)}
{:else if from.error}
  <Mishap errand={{ mishap: wordsFor(from.error) }} />
  <div class="choices"><Button icon="again" label={app.tryAgain} onclick={from.refresh} /></div>
{/if}
