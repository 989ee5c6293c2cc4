/** Finished lessons are stored first and sent when the server can be reached, like moves. */

import { recordLessons } from '../api/lessons';
import { ignoreApiError } from '../api/problems';
import type { Player } from '../api/types';
import { storedForPlayer } from '../storage/stored.svelte';
import { session } from './session.svelte';

const unsent = (player: string) => storedForPlayer<string[]>(player, 'unsent-lessons');

let sending = false;

/** Reactive. */
export const lessonsDone = ({ id, lessons_done }: Player): string[] => [
  ...new Set([...lessons_done, ...(unsent(id).current ?? [])]),
];

export function finishLesson(player: Player, name: string): void {
  unsent(player.id).write([...(unsent(player.id).read() ?? []), name]);
  void sendLessons();
}

/** Sends what the player on screen has finished, if anything. */
export async function sendLessons(): Promise<void> {
  const { player } = session;
  if (!player || sending || !unsent(player.id).read()) return;
  sending = true;
  const saved = await recordLessons(player.id, lessonsDone(player)).catch(ignoreApiError);
  sending = false;
  if (!saved) return;
  session.update(saved);
  const left = unsent(player.id)
    .read()
    ?.filter((name) => !saved.lessons_done.includes(name));
  if (left?.length) unsent(player.id).write(left);
  else unsent(player.id).remove();
}
