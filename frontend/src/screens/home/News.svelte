<!-- @component Tells a player, once, of a seat that was given to a bot, and of what the server refused. -->
<script lang="ts">
  import { fetchLostSeats, reportSeen } from '../../api/games';
  import { ignoreApiError } from '../../api/problems';
  import type { Player, View } from '../../api/types';
  import Guide from '../../guide/Guide.svelte';
  import { Fetched } from '../../sync/cache/fetched.svelte';
  import { inbox } from '../../sync/game/inbox.svelte';
  import { refusedMove } from '../../sync/game/moves';
  import { queue, type Entry } from '../../sync/queue/queue';
  import { lookUp, t } from '../../text/catalogue';
  import { displayName } from '../../text/names';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { IconName } from '../../ui/icons';

  let { player }: { player: Player } = $props();

  const lost = new Fetched(fetchLostSeats, {
    staleAfter: ({ events }) => events.some(({ type }) => type === 'seat_handed_over'),
  });

  // A running game tells of its own refused move.
  const onCards = $derived(
    inbox.games?.map(({ id, status }) => status === 'playing' && refusedMove(player.id, id)?.key) ??
      [],
  );
  const refused = $derived(
    queue.entries.filter(
      (it) => it.player === player.id && it.refusal && !onCards.includes(it.key),
    ),
  );

  function textOf({ kind, refusal }: Entry): string {
    const why = lookUp(`error-${refusal?.code}`) ?? t('refused-rules');
    return t('refused', { kind, why });
  }

  function seen({ id, version }: View): void {
    lost.adopt(lost.value?.filter((game) => game.id !== id) ?? []);
    reportSeen(id, player.id, { version, looking: false }).catch(ignoreApiError);
  }
</script>

{#snippet card(icon: IconName, text: string, spoken: string, dismiss: () => void)}
  <div class="card row" role="status">
    <Icon name={icon} size="32px" />
    <p>{text}</p>
    {#if player.read_aloud}<Guide small text={spoken} quiet />{/if}
    <Button icon="done" label={t('lost-seat-ok')} pictureOnly onclick={dismiss} />
  </div>
{/snippet}

{#each lost.value ?? [] as game (game.id)}
  {const others = $derived(game.seats.filter((seat) => seat.former?.player !== player.id))}
  {@render card(
    'people',
    t('lost-seat', { names: others.map(displayName) }),
    t('lost-seat-spoken'),
    () => seen(game),
  )}
{/each}
{#each new Map(refused.map((it) => [textOf(it), it.kind])) as [text, kind] (text)}
  {@render card('warning', text, t('refused', { kind, why: '' }), () =>
    refused.filter((it) => textOf(it) === text).forEach((it) => queue.dismiss(it)),
  )}
{/each}

<style>
  div {
    gap: 8px;
    padding: 8px 10px;
  }

  p {
    flex: 1;
    line-height: 1.2;
  }
</style>
