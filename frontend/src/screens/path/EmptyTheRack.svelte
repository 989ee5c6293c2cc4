<!-- @component A puzzle of the path or of the day. It is judged and hinted here, with no server. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { PathPuzzle } from '../../api/path';
  import type { Player } from '../../api/types';
  import type { Tile } from '../../draft/tiles';
  import GuidingHand from '../../guide/GuidingHand.svelte';
  import { varied } from '../../guide/lines';
  import type { Hint } from '../../play/coach.svelte';
  import { tacticPictures, type Message } from '../../play/message';
  import PlayArea from '../../play/PlayArea.svelte';
  import type { SavedTurn } from '../../play/turn.svelte';
  import { sounds } from '../../sound/sounds.svelte';
  import { storedForPlayer } from '../../storage/stored.svelte';
  import { t } from '../../text/catalogue';
  import { stickerPicture } from '../../ui/art';

  interface Props {
    puzzle: PathPuzzle;
    player: Player;
    header: Snippet;
    /** Takes the place of the tools once it is solved. The guide points at its `data-next`. */
    afterwards: Snippet;
    /** `helped` is whether a hint gave something away. */
    onsolved: (table: Tile[][], helped: boolean) => void;
  }

  let { puzzle, player, header, afterwards, onsolved }: Props = $props();

  interface Attempt {
    id: string;
    turn: SavedTurn | null;
    helped: boolean;
  }

  const { id, chapter, tactic, table, rack, opened, hint } = untrack(() => puzzle);
  const stored = untrack(() => storedForPlayer<Attempt>(player.id, 'puzzle-attempt'));
  const earlier = stored.read();
  const attempt = earlier?.id === id ? earlier : { id, turn: null, helped: false };
  const SPARKS = 10;
  const HELP_AFTER_MS = 15_000;

  let position = $state.raw({ table, rack, opened, rules: {} });

  const beginner = $derived(player.stage === 'learning_numbers');
  const solved = $derived(!position.rack.length);
  const prompt = $derived.by((): Message => {
    if (!solved) return { text: t(`chapter-${chapter}-task`), ...tacticPictures[tactic] };
    return {
      text: varied('path-solved', Number(id.replace(/\D/g, ''))),
      picture: stickerPicture('star'),
      tone: 'go',
      mood: 'cheer',
    };
  });

  function ask(depth: number): Promise<Hint> {
    attempt.helped ||= depth > 1;
    stored.write(attempt);
    const { tile, steps } = hint;
    return Promise.resolve({
      playable: true,
      ...(depth > 1 && { tile }),
      ...(depth > 2 && { steps }),
    });
  }

  function save(turn: SavedTurn): void {
    if (!solved) stored.write(Object.assign(attempt, { turn }));
  }

  /** The play area has checked each meld, and that the rack is empty. */
  function done(after: Tile[][]): undefined {
    position = { ...position, table: after, rack: [] };
    stored.remove();
    sounds.play('finale');
    onsolved(after, attempt.helped);
  }
</script>

{#snippet footer()}<div class="choices">{@render afterwards()}</div>{/snippet}

<PlayArea
  {position}
  {prompt}
  {header}
  closeUp
  emptyRack
  readAloud={player.read_aloud}
  readonly={solved}
  hints={{ depth: player.hint_depth, first: beginner ? 2 : 1, ask }}
  pointsAfterMs={beginner ? HELP_AFTER_MS : undefined}
  saved={attempt.turn}
  onsave={save}
  ondone={done}
  footer={solved ? footer : undefined}
>
  {#snippet overlay()}
    {#if solved}
      <div class="burst">
        {#each { length: SPARKS }, at}<i style:rotate="{at / SPARKS}turn"></i>{/each}
        <img src={stickerPicture('star')} alt="" />
      </div>
    {/if}
  {/snippet}
</PlayArea>
{#if solved && player.read_aloud}<GuidingHand from="main [data-next]" times={2} />{/if}

<style>
  /* It clears away, to leave the answer in sight. */
  .burst {
    display: grid;
    place-items: center;
    opacity: 0;
    animation: linger 1800ms;
  }

  .burst > * {
    grid-area: 1 / 1;
  }

  img {
    width: min(9rem, 28vh);
    animation: pop 500ms var(--bounce);
  }

  i {
    width: 26px;
    height: 26px;
    background: url('/art/spark.svg');
    animation: fly 1100ms ease-out forwards;
  }

  @keyframes linger {
    0%,
    75% {
      opacity: 1;
    }
  }

  @keyframes fly {
    to {
      opacity: 0;
      transform: translateY(-150px);
    }
  }
</style>
