/** A child's minutes. Each browser counts its own, and hears from the server of the others'. */

import { newUuid } from '../../api/idempotency';
import { fetchAllowance, postPlayTime, type TimePlayed } from '../../api/path';
import type { Player } from '../../api/types';
import { storedForPlayer } from '../../storage/stored.svelte';
import { cachedByPlayer } from '../cache/cached.svelte';
import { queue } from '../queue/queue';
import { clock } from '../session/clock.svelte';
import { session } from '../session/session.svelte';
import { dayIn } from '../session/wall-clock';

/** By day. `counter` names this browser to the server, and `sent` is how much has been queued. */
type Counts = Record<string, { counter: string; seconds: number; sent: number }>;

const counts = (player: string) => storedForPlayer<Counts>(player, 'play-time');
const todayFor = (id: string) => dayIn(session.profileOf(id)?.time_zone ?? 'UTC', clock.read());

/** Adds to today's count, and returns it. */
export function countTime(player: string, seconds: number) {
  const [all, day] = [counts(player).read(), todayFor(player)];
  const count = all?.[day] ?? { counter: newUuid(), seconds: 0, sent: 0 };
  count.seconds += seconds;
  if (session.playerIds.includes(player)) counts(player).write({ ...all, [day]: count });
  return { day, ...count };
}

const allowance = cachedByPlayer('allowance', (player) => {
  const { day, counter } = countTime(player, 0);
  return fetchAllowance(player, day, counter);
});

const reports = queue.define<TimePlayed>('minutes', {
  subject: ({ counter }) => counter,
  replaces: true,
  async send(report, sender) {
    const answer = await postPlayTime(report, sender);
    if (report.day === todayFor(sender.player)) allowance(sender.player).adopt(answer);
  },
});

/** Today as far as this device knows. `left` is in seconds, and endless with no allowance. Reactive. */
export function timeToday({ id, time_zone, daily_minutes }: Player) {
  const day = dayIn(time_zone, clock.now);
  const heard = allowance(id).value;
  const { elsewhere = 0, extra_minutes: extra = 0 } = heard?.day === day ? heard : {};
  const seconds = elsewhere + (counts(id).current?.[day]?.seconds ?? 0);
  return { day, seconds, extra, left: 60 * ((daily_minutes ?? Infinity) + extra) - seconds };
}

/** Whether bedtime or the allowance keeps a player from starting anything. Reactive. */
export const isResting = (player: Player): boolean =>
  player.bedtime_ends_at !== null || timeToday(player).left <= 0;

/** Reports each day that has grown. For a child, who may just have got an allowance, it also asks. */
export async function syncPlayTime(player: string): Promise<void> {
  for (const [day, { counter, sent, ...count }] of Object.entries(counts(player).read() ?? {})) {
    const seconds = Math.floor(count.seconds);
    if (seconds > sent && !(await reports.add(player, { day, counter, seconds }))) continue;
    const { [day]: latest, ...others } = counts(player).read() ?? {};
    if (!latest) continue;
    // Yesterday's is kept, since the server may yet put the clock back.
    const old = day < dayIn('UTC', clock.read() - 2 * 24 * 3600_000);
    counts(player).write(old ? others : { ...others, [day]: { ...latest, sent: seconds } });
  }
  if (session.profileOf(player)?.role !== 'child') return;
  await allowance(player).refresh();
  // A parent may have changed the limit while the app was closed.
  const { value: heard, error } = allowance(player);
  if (error || player !== session.player?.id) return;
  if (heard?.daily_minutes !== session.player.daily_minutes) await session.refresh();
}
