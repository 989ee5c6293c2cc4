<!-- @component Shows what `load` fetches, or why it could not. It fetches again when `load`'s state changes. -->
<script lang="ts" generics="Data">
  import type { Snippet } from 'svelte';
  import { Problem } from '../../api/problems';
  import { app } from '../../text/app';
  import { loading } from '../../text/dashboard';
  import Button from '../../ui/Button.svelte';
  import { wordsFor } from '../../ui/errand.svelte';
  import Mishap from '../../ui/Mishap.svelte';

  let { load, children }: { load: () => Promise<Data>; children: Snippet<[Data]> } = $props();

  let fetching = $derived(load());
</script>

{#await fetching}
  <p class="waiting" role="status">{loading.waiting}</p>
{:then data}
  {@render children(data)}
{:catch error}
  {const missing = $derived(error instanceof Problem && error.status === 404)}
  <div class="card">
    <Mishap errand={{ mishap: missing ? loading.missing : wordsFor(error) }} />
    {#if !missing}
      <Button icon="again" label={app.tryAgain} onclick={() => (fetching = load())} />
    {/if}
  </div>
{/await}

<style>
  .waiting {
    padding: 32px;
    text-align: center;
  }

  .card {
    display: grid;
    justify-items: center;
    gap: 12px;
  }
</style>
