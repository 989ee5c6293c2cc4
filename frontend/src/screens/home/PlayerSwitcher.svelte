<!-- @component The players of a shared device. A tap on a picture hands it over. -->
<script lang="ts">
  import type { Person } from '../../api/types';
  import { session } from '../../sync/session.svelte';
  import { t } from '../../text/catalogue';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import { AsyncAction } from '../../ui/async-action.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';

  let { players, holder }: { players: Person[]; holder: string } = $props();

  const request = new AsyncAction();
</script>

<div role="group" aria-label={t('home-sharers')}>
  {#each players as { id, name, avatar } (id)}
    <Button
      label={name}
      big
      tone={id === holder ? 'sun' : 'plain'}
      aria-pressed={id === holder}
      onclick={() => request.run(() => session.switchTo(id))}
    >
      <Avatar {avatar} size={id === holder ? '52px' : '40px'} />
    </Button>
  {/each}
</div>
<ErrorMessage error={request.error} />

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
