/** When each lesson is offered. Any can be opened at any time, and none is offered twice. */

import type { Player } from '../../api/types';
import { lessonsDone } from '../../sync/lessons';
import { reached } from '../../sync/milestones';

export const FIRST_LESSON = 'groups';

/** How many games a beginner finishes before Home leads to a lesson that no game has called for. */
const DUE_AFTER = { add: 1, joker: 2, borrow: 4, divide: 6, 'free-joker': 8 };

export const offerOf = (lesson: string): string => `lesson-${lesson}`;

/** Whether the player has neither done a lesson nor been offered it. */
export const isNewTo = (player: Player, lesson: string): boolean =>
  !lessonsDone(player).includes(lesson) && !reached(player, offerOf(lesson));

export function lessonDue(player: Player, played: number): string | undefined {
  if (player.stage === 'plays_well') return;
  const begun = player.lessons_offered || played > 0 || lessonsDone(player).length > 0;
  if (!begun && isNewTo(player, FIRST_LESSON)) return FIRST_LESSON;
  if (!player.stage) return;
  return Object.entries(DUE_AFTER).find(
    ([lesson, games]) => played >= games && isNewTo(player, lesson),
  )?.[0];
}
