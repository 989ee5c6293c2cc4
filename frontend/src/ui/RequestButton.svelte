<!-- @component A button that makes one request at a time, and says why if that fails. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { AsyncAction } from './async-action.svelte';
  import Button from './Button.svelte';
  import ErrorMessage from './ErrorMessage.svelte';

  let { send, ...button }: ComponentProps<typeof Button> & { send: () => unknown } = $props();

  const request = new AsyncAction();
</script>

<Button {...button} onclick={() => request.run(send)} />
<ErrorMessage error={request.error} />
