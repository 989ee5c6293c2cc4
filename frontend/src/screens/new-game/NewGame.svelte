<script lang="ts">
  import { untrack } from 'svelte';
  import { answer, api } from '../../api/client';
  import { fetchPeople } from '../../api/family';
  import type { Player, View } from '../../api/types';
  import Repeat from '../../play/Repeat.svelte';
  import { router } from '../../router.svelte';
  import { Fetched } from '../../sync/fetched.svelte';
  import { session } from '../../sync/session.svelte';
  import { newGame as text } from '../../text/home';
  import { BOTS } from '../../ui/art';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import { Errand } from '../../ui/errand.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Mishap from '../../ui/Mishap.svelte';
  import Pick from '../../ui/Pick.svelte';
  import Picks from '../../ui/Picks.svelte';
  import Shelved from '../../ui/Shelved.svelte';
  import Switch from '../../ui/Switch.svelte';
  import TopBar from '../../ui/TopBar.svelte';
  import Editions from './Editions.svelte';
  import Strength from './Strength.svelte';

  let { player }: { player: Player } = $props();

  /** A person's id or a bot's level, with its picture. */
  type Guest = { id: string; avatar: string };

  const SEATS = { reduced: 3, extended: 4 };

  const people = new Fetched(fetchPeople);
  const errand = new Errand();

  let guests = $state.raw<Guest[]>([untrack(() => player)]);
  let wanted = $state<View['edition']>('reduced');
  let houseRule = $state(false);

  const crowded = $derived(guests.length > SEATS.reduced);
  const edition = $derived(crowded ? 'extended' : wanted);
  const seats = $derived(
    guests.map(({ id }) => {
      const bot = BOTS.find((level) => level === id);
      return bot ? { bot } : { player: id };
    }),
  );
  const ready = $derived(seats.length > 1 && seats.some((seat) => seat.player));

  function seating(guest: Guest) {
    const others = guests.filter(({ id }) => id !== guest.id);
    const chosen = others.length < guests.length;
    // Only a parent may deal a game for others.
    const mustPlay = guest.id === player.id && !session.inParentsHands;
    return {
      chosen,
      disabled: mustPlay || others.length === SEATS.extended,
      onpick: () => (guests = chosen ? others : [...guests, guest]),
    };
  }

  async function start(): Promise<void> {
    const body = { edition, seats, table_on_opening: houseRule };
    const game = await answer(api.POST('/api/v1/games', { body }));
    router.go(`/games/${game.id}`, { replace: true });
  }
</script>

<Shelved>
  <TopBar title={text.title}><Repeat text={text.title} readAloud={player.read_aloud} /></TopBar>
  <Loaded from={people}>
    {#snippet children(everyone)}
      <div class="guests">
        <Picks legend={text.family} width="4.6rem">
          {#each everyone as person (person.id)}
            <Pick label={person.name} {...seating(person)}>
              <Avatar avatar={person.avatar} asleep={person.asleep} size="52px" />
            </Pick>
          {/each}
        </Picks>
        <div class="bots">
          <Picks legend={text.bots} width="3.6rem" stretch>
            {#each BOTS as bot (bot)}
              <Pick label={text.levels[bot].name} {...seating({ id: bot, avatar: bot })}>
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
          label={text.houseRule}
          hint={text.houseRuleHint}
          bind:on={houseRule}
        />
      </div>
    {/snippet}
  </Loaded>

  {#snippet shelf()}
    <div class="deal">
      <Mishap {errand} />
      <span class="seats" role="img" aria-label={text.seated(guests.length)}>
        {#each { length: SEATS.extended }, at (at)}
          {const guest = $derived(guests[at])}
          <span>
            {#if guest}{#key guest.id}<Avatar avatar={guest.avatar} size="100%" />{/key}{/if}
          </span>
        {/each}
      </span>
      <Button
        icon="play"
        label={text.start}
        tone="go"
        beckons={ready}
        disabled={!ready}
        onclick={() => errand.run(start)}
      />
    </div>
  {/snippet}
</Shelved>

<style>
  .guests {
    display: flex;
    flex-wrap: wrap;
    gap: 16px;
  }

  .guests > :global(*) {
    flex: 1 1 15.5rem;
  }

  .guests > .bots {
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
