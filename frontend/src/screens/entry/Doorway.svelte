<!-- @component A screen for someone who is not in yet: the game's name over one narrow column. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { titled } from '../../text/app';
  import Logo from '../../ui/Logo.svelte';

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<svelte:head><title>{titled(title)}</title></svelte:head>

<main class="page">
  <Logo />
  <h1>{title}</h1>
  {@render children()}
</main>

<style>
  main {
    align-content: center;
    max-width: 28rem;
    font-size: 1.1rem;
  }

  h1 {
    margin-top: -10px;
    font-size: 1.35rem;
    text-align: center;
  }
</style>
