<!-- @component The device's games that the server does not have, with the reason for any that is stuck. -->
<script lang="ts">
  import {
    amendGame,
    isOver,
    removeGame,
    viewOf,
    type DeviceGame,
  } from '../../sync/trips/device-games';
  import { advance } from '../../sync/trips/playing';
  import { refereeFailed } from '../../sync/trips/referee';
  import { awaitsUpload, sendGames } from '../../sync/trips/uploads';
  import { lookUp, t } from '../../text/catalogue';
  import { displayName } from '../../text/names';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';

  let { games }: { games: DeviceGame[] } = $props();

  let doomed = $state.raw<DeviceGame>();

  const stuck = $derived(games.filter((it) => it.trouble || (refereeFailed() && !isOver(it))));
  const running = $derived(games.filter((it) => !isOver(it) && !stuck.includes(it)).length);
  const waiting = $derived(games.filter(awaitsUpload).length);

  const nameOf = (game: DeviceGame) =>
    t('trips-game', { names: viewOf(game).seats.map(displayName), at: new Date(game.updated_at) });

  function whyStuck(game: DeviceGame): string {
    const { code, detail } = game.trouble ?? { code: 'referee_failed', detail: '' };
    const reason = lookUp(`trips-why-${code}`) ?? lookUp(`error-${code}`) ?? detail;
    return isOver(game) ? t('trips-refused', { reason }) : reason;
  }

  function retry({ id }: DeviceGame): void {
    amendGame(id, () => ({ trouble: undefined }));
    advance(id);
    void sendGames();
  }

  async function remove(): Promise<void> {
    if (doomed) removeGame(doomed.id);
    doomed = undefined;
  }
</script>

{#if running}<p>{t('trips-running', { count: running })}</p>{/if}
{#if waiting}<p>{t('trips-waiting', { count: waiting })}</p>{/if}
{#each stuck as game (game.id)}
  <div role="group" aria-label={nameOf(game)}>
    <strong>{nameOf(game)}</strong>
    <p>{whyStuck(game)}</p>
    <div class="choices">
      {#if game.trouble}
        <Button icon="again" label={t('app-try-again')} onclick={() => retry(game)} />
      {/if}
      <Button icon="trash" label={t('trips-delete')} onclick={() => (doomed = game)} />
    </div>
  </div>
{/each}

{#if doomed}
  <Confirm
    title={t('trips-delete-title')}
    detail={t('trips-delete-detail')}
    action={t('trips-delete')}
    icon="trash"
    send={remove}
    onclose={() => (doomed = undefined)}
  />
{/if}

<style>
  [role='group'] {
    display: grid;
    gap: 8px;
    padding: 12px;
    border-radius: 12px;
    background: var(--paper-shade);
    overflow-wrap: anywhere;
  }
</style>
