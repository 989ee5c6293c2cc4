/** The calls made from a lesson. */

import type { Position } from '../draft/position';
import { api, unwrap } from './client';
import type { Player } from './types';

/** The engine's verdict on a turn outside any game. */
export const judge = ({ table, rack, tableOpen }: Position, after: string[][]) =>
  unwrap(
    api.POST('/api/v1/judge', {
      body: {
        edition: 'reduced',
        table: table.map((meld) => [...meld]),
        rack: [...(rack ?? [])],
        opened: tableOpen,
        after,
      },
    }),
  );

export const recordLesson = ({ id, lessons_done }: Player, name: string) =>
  unwrap(
    api.PATCH('/api/v1/players/{id}', {
      params: { path: { id } },
      body: { lessons_done: [...new Set([...lessons_done, name])] },
    }),
  );
