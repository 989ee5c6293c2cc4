<script lang="ts">
  import { untrack } from 'svelte';
  import { api, unwrap } from '../../api/client';
  import { fetchPeople } from '../../api/family';
  import type { Player, View } from '../../api/types';
  import ReadAloud from '../../sound/ReadAloud.svelte';
  import { router } from '../../router/router.svelte';
  import { Fetched } from '../../sync/fetched.svelte';
  import { session } from '../../sync/session.svelte';
  import { t } from '../../text/catalogue';
  import { BOTS } from '../../ui/art';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import { AsyncAction } from '../../ui/async-action.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import Pick from '../../ui/Pick.svelte';
  import Picks from '../../ui/Picks.svelte';
  import PageWithFooter from '../../ui/PageWithFooter.svelte';
  import Switch from '../../ui/Switch.svelte';
  import TopBar from '../../ui/TopBar.svelte';
  import Editions from './Editions.svelte';
  import Strength from './Strength.svelte';

  let { player }: { player: Player } = $props();

  /** A person's id or a bot's level, with its picture. */
  type Occupant = { id: string; avatar: string };

  const SEATS = { reduced: 3, extended: 4 };

  const people = new Fetched(fetchPeople);
  const request = new AsyncAction();

  let seated = $state.raw<Occupant[]>([untrack(() => player)]);
  let wanted = $state<View['edition']>('reduced');
  let houseRule = $state(false);

  const crowded = $derived(seated.length > SEATS.reduced);
  const edition = $derived(crowded ? 'extended' : wanted);
  const seats = $derived(
    seated.map(({ id }) => {
      const bot = BOTS.find((level) => level === id);
      return bot ? { bot } : { player: id };
    }),
  );
  const ready = $derived(seats.length > 1 && seats.some((seat) => seat.player));

  function seating(occupant: Occupant) {
    const others = seated.filter(({ id }) => id !== occupant.id);
    const chosen = others.length < seated.length;
    // Only a parent may deal a game for others.
    const mustPlay = occupant.id === player.id && !session.isUnlockedParent;
    return {
      chosen,
      disabled: mustPlay || others.length === SEATS.extended,
      onpick: () => (seated = chosen ? others : [...seated, occupant]),
    };
  }

  async function start(): Promise<void> {
    const body = { edition, seats, table_on_opening: houseRule };
    const game = await unwrap(api.POST('/api/v1/games', { body }));
    router.go(`/games/${game.id}`, { replace: true });
  }
</script>

<PageWithFooter>
  <TopBar title={t('new-game-title')}>
    <ReadAloud text={t('new-game-title')} readAloud={player.read_aloud} />
  </TopBar>
  <Loaded from={people}>
    {#snippet children(everyone)}
      <div class="seated">
        <Picks legend={t('new-game-family')} width="4.6rem">
          {#each everyone as person (person.id)}
            <Pick label={person.name} {...seating(person)}>
              <Avatar avatar={person.avatar} asleep={person.asleep} size="52px" />
            </Pick>
          {/each}
        </Picks>
        <div class="bots">
          <Picks legend={t('new-game-bots')} width="3.6rem" stretch>
            {#each BOTS as bot (bot)}
              <Pick label={t(`new-game-levels-${bot}-name`)} {...seating({ id: bot, avatar: bot })}>
                <Avatar avatar={bot} size="48px" />
                <Strength {bot} />
              </Pick>
            {/each}
          </Picks>
        </div>
      </div>
      <Editions {crowded} bind:edition={() => edition, (picked) => (wanted = picked)} />
      <div class="card">
        <Switch
          icon="borrow"
          label={t('new-game-house-rule')}
          hint={t('new-game-house-rule-hint')}
          bind:on={houseRule}
        />
      </div>
    {/snippet}
  </Loaded>

  {#snippet footer()}
    <div class="deal">
      <ErrorMessage error={request.error} />
      <span class="seats" role="img" aria-label={t('new-game-seated', { count: seated.length })}>
        {#each { length: SEATS.extended }, at (at)}
          {const occupant = $derived(seated[at])}
          <span>
            {#if occupant}{#key occupant.id}<Avatar
                  avatar={occupant.avatar}
                  size="100%"
                />{/key}{/if}
          </span>
        {/each}
      </span>
      <Button
        icon="play"
        label={t('new-game-start')}
        tone="go"
        pulses={ready}
        disabled={!ready}
        onclick={() => request.run(start)}
      />
    </div>
  {/snippet}
</PageWithFooter>

<style>
  .seated {
    display: flex;
    flex-wrap: wrap;
    gap: 16px;
  }

  .seated > :global(*) {
    flex: 1 1 15.5rem;
  }

  .seated > .bots {
    flex-basis: 20.5rem;
  }

  .bots :global(.name) {
    font-size: 0.9rem;
  }

  .deal {
    display: grid;
    flex: 1;
    grid-template-columns: auto minmax(0, 14rem);
    align-items: center;
    justify-content: space-between;
    gap: 10px;
  }

  .deal > :global(p) {
    grid-column: 1 / -1;
  }

  .deal > :global(.button) {
    min-height: 56px;
    padding-inline: 8px;
    font-size: 1.3rem;
  }

  .seats {
    display: flex;
    gap: 4px;
  }

  .seats > span {
    display: flex;
    width: min(44px, 11.5vw);
    aspect-ratio: 1;
    border-radius: 50%;
    background: rgb(90 50 10 / 0.25);
    box-shadow: inset 0 2px 4px rgb(0 0 0 / 0.3);
  }

  .seats :global(.avatar) {
    animation: pop 300ms var(--bounce);
  }
</style>
