/** From version 1 to 2: games gained rule options, players a stage, and a refusal its tiles. */

type Fields = Record<string, unknown>;

const BOX_RULES = { face_up: 0, goal: null, together: false, rack_size: 9, highest_number: 10 };

const each = (list: unknown, upgrade: (item: Fields) => Fields) => (list as Fields[]).map(upgrade);

// `laid` counts only toward a goal, which these games do not have.
const view = (old: Fields) => ({
  ...BOX_RULES,
  face_up_tiles: [],
  dealt_on_device: false,
  ...old,
  seats: each(old.seats, (seat) => ({ laid: 0, former: null, ...seat })),
});

const event = (old: Fields) =>
  old.type === 'melds_committed' ? { take: null, refill: null, ...old } : old;

const person = (old: Fields) => ({ default_game: 'box', language: 'en', ...old });

export function toVersion2(kind: string, value: unknown): unknown {
  const old = value as Fields;
  switch (kind) {
    case 'refused':
      return { code: value };
    case 'stats':
      return { together_played: 0, together_won: 0, ...old };
    case 'inbox':
      return each(value, view);
    case 'game':
      return { view: view(old.view as Fields), events: each(old.events, event) };
    case 'me': {
      const device = old.device as Fields;
      return {
        ...old,
        player: {
          stage: null,
          milestones: [],
          daily_minutes: null,
          ...person(old.player as Fields),
        },
        family: { size: 1, sleep_changes_in: null, ...(old.family as Fields) },
        service: { backup_days: null, ...(old.service as Fields) },
        device: { ...device, players: each(device.players, person) },
      };
    }
    default:
      return value;
  }
}
