<!-- @component Shows what was fetched once it is there, or why it is not. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import { network } from '../api/network.svelte';
  import { t } from '../text/catalogue';
  import Button from './Button.svelte';
  import { errorText } from './async-action.svelte';
  import ErrorMessage from './ErrorMessage.svelte';

  interface Props {
    from: { value: Value | null; error: unknown; refresh: () => void };
    children: Snippet<[Value]>;
  }

  let { from, children }: Props = $props();
</script>

{#if from.value !== null}
  {@render children(from.value)}
{:else if from.error}
  <ErrorMessage error={errorText(from.error)} />
  <div class="choices">
    <Button icon="again" label={t('app-try-again')} onclick={from.refresh} />
  </div>
{:else if network.slow}
  <ErrorMessage error={t('app-slow')} />
{/if}
