<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { fetchPeople } from '../../api/family';
  import { network } from '../../api/network.svelte';
  import { MOST_SEATS, PRESETS, rulesOf, SMALL_BOX_SEATS } from '../../api/presets';
  import type { Player, Preset } from '../../api/types';
  import Guide from '../../guide/Guide.svelte';
  import { router } from '../../router/router.svelte';
  import { Fetched } from '../../sync/cache/fetched.svelte';
  import { records } from '../../sync/progress/album';
  import { session } from '../../sync/session/session.svelte';
  import { startGame } from '../../sync/start-game';
  import { t } from '../../text/catalogue';
  import { BOTS, type Bot } from '../../ui/art';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import { AsyncAction } from '../../ui/async-action.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import Pick from '../../ui/Pick.svelte';
  import Picks from '../../ui/Picks.svelte';
  import PageWithFooter from '../../ui/PageWithFooter.svelte';
  import Switch from '../../ui/Switch.svelte';
  import TopBar from '../../ui/TopBar.svelte';
  import Flags from './Flags.svelte';
  import Presets from './Presets.svelte';
  import Rung from './Rung.svelte';

  let { player }: { player: Player } = $props();

  /** A person's id or a bot's level, with its picture. */
  type Guest = { id: string; avatar: string; name?: string; role?: string; default_game?: Preset };

  const people = new Fetched(fetchPeople);
  /** Without the server, the players of this device can still play each other and the bots. */
  const everyone = $derived(
    people.value ?? (people.error || network.slow ? (session.device?.players ?? []) : []),
  );
  /** A pick is as wide as the longest word of a name, up to half a small phone. */
  const nameRem = $derived.by(() => {
    const words = everyone.flatMap(({ name }) => name.split(/[\s-]/));
    return Math.min(8, Math.max(4.1, ...words.map((word) => word.length * 0.6)));
  });
  const request = new AsyncAction();

  const asGuest = (bot: Bot): Guest => ({ id: bot, avatar: bot });
  const invited = BOTS.filter((bot) => bot === router.query('bot'));
  const beaten = $derived(
    records(player.id).value?.flatMap((it) => (it.earned_at && it.bot) || []) ?? [],
  );
  /** The rung above the highest that has been beaten. */
  const next = $derived(BOTS[Math.max(0, ...beaten.map((bot) => BOTS.indexOf(bot))) + 1]);

  let seated = $state.raw<Guest[]>([untrack(() => player), ...invited.map(asGuest)]);
  let wanted = $state<Preset>();
  /** Whether the last tap was on a game, which the guide then describes. */
  let describing = $state(false);
  let flags = $state<Flags>();
  const options = $state({ harder: false, table_on_opening: false });

  const crowded = $derived(seated.length > SMALL_BOX_SEATS);
  const preset = $derived.by(() => {
    // Until somebody chooses, it is the easiest of the children's own games.
    const children = seated.filter(({ role }) => role === 'child');
    const usual = PRESETS.find((game) => children.some((child) => child.default_game === game));
    const game = wanted ?? usual ?? player.default_game;
    return crowded && game === 'box' ? 'big_box' : game;
  });
  const seats = $derived(
    seated.map(({ id }) => {
      const bot = BOTS.find((level) => level === id);
      return bot ? { bot } : { player: id };
    }),
  );
  /** The bot that was chosen last, whom the guide introduces. */
  const introduced = $derived(BOTS.find((bot) => bot === seated.at(-1)?.id));
  const ready = $derived(seats.length > 1 && seats.some((seat) => seat.player));

  const said = $derived.by(() => {
    if (describing) return t(`preset-${preset}-about`);
    if (!ready) return t('guide-new-game-who');
    return [introduced && t(`bot-${introduced}-habit`), t('guide-new-game-ready')].join(' ').trim();
  });

  onMount(() => void records(player.id).refresh());

  function seating(occupant: Guest) {
    const others = seated.filter(({ id }) => id !== occupant.id);
    const chosen = others.length < seated.length;
    // Only a parent may deal a game for others.
    const mustPlay = occupant.id === player.id && !session.isUnlockedParent;
    return {
      chosen,
      disabled: mustPlay || others.length === MOST_SEATS,
      onpick: () => {
        seated = chosen ? others : [...seated, occupant];
        describing = false;
      },
    };
  }

  function choose(game: Preset): void {
    wanted = game;
    describing = true;
  }

  const start = async () => startGame(preset, seats, { ...options, goals: await flags?.chosen() });
</script>

{#snippet botPick(bot: Bot)}
  <Pick label={t(`name-bot-${bot}`)} {...seating(asGuest(bot))}>
    <Rung {bot} beaten={beaten.includes(bot)} next={bot === next} />
  </Pick>
{/snippet}

<PageWithFooter>
  <TopBar title={t('new-game-title')}>
    <Guide text={said} pointsAt={ready ? '[data-deal]' : '[data-bot=buddy]'} small />
  </TopBar>
  <Presets {preset} {crowded} onpick={choose} />
  {#if everyone.length}
    <div class="seated stack">
      <Picks quiet legend={t('new-game-family')} width="clamp({nameRem}rem, 14vmin, 7rem)">
        {#each everyone as person (person.id)}
          <Pick label={person.name} {...seating(person)}>
            <Avatar
              avatar={person.avatar}
              asleep={person.asleep}
              size="clamp(48px, 10vmin, 84px)"
            />
          </Pick>
        {/each}
        {@render botPick('buddy')}
      </Picks>
      {#if preset !== 'together' && seats.filter((seat) => seat.player).length > 1}
        <Flags bind:this={flags} {preset} {seats} {seated} />
      {/if}
      <div class="bots">
        <Picks quiet legend={t('new-game-bots')} width="clamp(4.1rem, 14vmin, 7rem)" stretch>
          {#each BOTS.slice(1) as bot (bot)}{@render botPick(bot)}{/each}
        </Picks>
      </div>
    </div>
    <details>
      <summary>{t('new-game-options')}</summary>
      <div class="card stack">
        {#if preset === 'together'}
          {const { goal } = $derived(rulesOf(preset, Math.max(2, seats.length), { harder: true }))}
          <Switch
            icon="flag"
            label={t('new-game-harder')}
            hint={t('new-game-harder-hint', { goal: goal ?? 0 })}
            bind:on={options.harder}
          />
        {/if}
        <Switch
          icon="borrow"
          label={t('new-game-house-rule')}
          hint={t('new-game-house-rule-hint')}
          bind:on={options.table_on_opening}
        />
      </div>
    </details>
  {/if}

  {#snippet footer()}
    <div class="deal">
      <ErrorMessage error={request.error} />
      {#if introduced}<p class="habit">{t(`bot-${introduced}-habit`)}</p>{/if}
      <span class="seats" role="img" aria-label={t('new-game-seated', { count: seated.length })}>
        {#each { length: MOST_SEATS }, at (at)}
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
        data-deal
        disabled={!ready}
        onclick={() => request.run(start)}
      />
    </div>
  {/snippet}
</PageWithFooter>

<style>
  .seated {
    gap: clamp(8px, 2vmin, 16px);
  }

  .seated :global(label) {
    padding-inline: 1px;
  }

  .seated :global(.name) {
    font-size: clamp(0.8rem, 2.4vmin, 1rem);
  }

  /* A person's name is never broken in mid-word. */
  .seated > :global(fieldset .name) {
    max-width: 100%;
    overflow: hidden;
    overflow-wrap: normal;
    text-overflow: ellipsis;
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

  .habit {
    font-size: 0.9rem;
    line-height: 1.1;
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
