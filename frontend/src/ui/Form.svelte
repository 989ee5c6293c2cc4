<!-- @component Fields and one button. A refusal shows beside its field, and nothing typed is lost. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import Button from './Button.svelte';
  import { Errand, setFormErrand } from './errand.svelte';
  import type { IconName } from './icons';
  import Mishap from './Mishap.svelte';

  interface Props {
    /** What the button says. */
    action: string;
    icon?: IconName;
    tone?: 'go' | 'plain' | 'danger';
    disabled?: boolean;
    send: () => Promise<unknown>;
    children?: Snippet;
  }

  let { action, icon = 'done', tone = 'go', disabled = false, send, children }: Props = $props();

  const errand = setFormErrand(new Errand());
  let form = $state<HTMLFormElement>();

  const besideField = $derived(Object.keys(errand.faults).some((name) => form?.[name]));

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await errand.run(send);
    await tick();
    form?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }
</script>

<form bind:this={form} onsubmit={submit} aria-busy={errand.running}>
  {@render children?.()}
  {#if !besideField}<Mishap {errand} />{/if}
  <Button type="submit" label={action} {icon} {tone} {disabled} />
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
  }

  form > :global(button) {
    min-height: 3.1em;
  }
</style>
