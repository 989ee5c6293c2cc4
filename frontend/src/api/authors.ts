import { displayName } from '../text/names';
import type { Seat } from './types';

type Author = Pick<Seat, 'name' | 'avatar'>;

/** Who played `seat` at `version`. A bot that took a seat over did not make the earlier moves. */
export function authorAt(seat: (Author & Pick<Seat, 'former'>) | undefined, version: number) {
  const former = seat?.former;
  const author: Author | undefined = former && version <= former.until_version ? former : seat;
  return { name: author ? displayName(author) : '', avatar: author?.avatar ?? 'nobody' };
}
