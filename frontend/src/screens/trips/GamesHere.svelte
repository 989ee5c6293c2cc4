<!-- @component The device's games that the server does not have, with the reason for any that is stuck. -->
<script lang="ts">
  import { amendGame, isOver, viewOf, type DeviceGame } from '../../sync/game/on-device';
  import { session } from '../../sync/session/session.svelte';
  import { advance, removeGame } from '../../sync/trips/playing';
  import { refereeFailed } from '../../sync/trips/referee';
  import { queueUploads } from '../../sync/game/uploads';
  import { lookUp, t } from '../../text/catalogue';
  import { displayName } from '../../text/names';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';

  let { games }: { games: DeviceGame[] } = $props();

  const isLeft = ({ snapshots }: DeviceGame) => !session.playerIds.some((id) => snapshots[id]);

  const stuck = $derived(
    games.filter((it) => it.trouble || (!isOver(it) && (refereeFailed() || isLeft(it)))),
  );
  const running = $derived(games.filter((it) => !isOver(it) && !stuck.includes(it)).length);
  const waiting = $derived(games.filter((it) => isOver(it) && !it.trouble).length);

  const nameOf = (game: DeviceGame) =>
    t('trips-game', { names: viewOf(game).seats.map(displayName), at: new Date(game.updated_at) });

  function whyStuck(game: DeviceGame): string {
    const { code, detail } = game.trouble ?? {
      code: isLeft(game) ? 'left' : 'referee_failed',
      detail: '',
    };
    const reason = lookUp(`trips-why-${code}`) ?? lookUp(`error-${code}`) ?? detail;
    return isOver(game) ? t('trips-refused', { reason }) : reason;
  }

  async function retry({ id }: DeviceGame): Promise<void> {
    await amendGame(id, () => ({ trouble: undefined }));
    advance(id);
    await queueUploads();
  }
</script>

{#if running}<p>{t('trips-running', { count: running })}</p>{/if}
{#if waiting}<p>{t('trips-waiting', { count: waiting })}</p>{/if}
{#each stuck as game (game.id)}
  <div class="stack note" role="group" aria-label={nameOf(game)}>
    <strong>{nameOf(game)}</strong>
    <p>{whyStuck(game)}</p>
    <div class="choices">
      {#if game.trouble}
        <Button icon="again" label={t('app-try-again')} onclick={() => retry(game)} />
      {/if}
      <Confirm
        label={t('trips-delete')}
        question={t('trips-delete-title')}
        detail={t('trips-delete-detail')}
        send={() => removeGame(game.id)}
      />
    </div>
  </div>
{/each}

<style>
  .note {
    padding: 12px;
    overflow-wrap: anywhere;
  }
</style>
