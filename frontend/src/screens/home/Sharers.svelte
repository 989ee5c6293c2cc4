<!-- @component The players of a shared device. A tap on a picture hands it over. -->
<script lang="ts">
  import type { Person } from '../../api/types';
  import { session } from '../../sync/session.svelte';
  import { home } from '../../text/home';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import { Errand } from '../../ui/errand.svelte';
  import Mishap from '../../ui/Mishap.svelte';

  let { sharers, holder }: { sharers: Person[]; holder: string } = $props();

  const errand = new Errand();
</script>

<div role="group" aria-label={home.sharers}>
  {#each sharers as { id, name, avatar } (id)}
    <Button
      label={name}
      big
      tone={id === holder ? 'sun' : 'plain'}
      aria-pressed={id === holder}
      onclick={() => errand.run(() => session.switchTo(id))}
    >
      <Avatar {avatar} size={id === holder ? '52px' : '40px'} />
    </Button>
  {/each}
</div>
<Mishap {errand} />

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: center;
    gap: 8px;
    padding: 10px 8px 8px;
    border-radius: var(--radius);
    background: rgb(0 0 0 / 0.2);
  }

  div > :global(.button.big) {
    gap: 0;
    min-width: 68px;
    max-width: 7rem;
    padding: 6px;
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
</style>
