import type { View } from '../../api/types';
import type { Message } from '../../play/message';
import { finale, prompts } from '../../text/game';

export interface Situation {
  sending: boolean;
  offline: boolean;
  movedOn: boolean;
}

export function verdictOf({ status, winners, seats, you }: View): string {
  if (status === 'abandoned') return finale.abandoned;
  return finale.won(winners.map((seat) => (seat === you ? null : (seats[seat]?.name ?? ''))));
}

/** What to tell the player once the screen has caught up. */
export function promptFor(view: View, { sending, offline, movedOn }: Situation): Message {
  const seat = view.seats[view.turn ?? -1];
  if (!seat) return { text: verdictOf(view), icon: 'flag' };
  if (sending && offline) return { text: prompts.queued, icon: 'wait', tone: 'hint' };
  if (movedOn) return { text: prompts.movedOn, icon: 'eye', tone: 'oops' };

  const { name, avatar } = seat;
  if (view.turn === view.you) {
    const passing = !view.pile;
    return seat.opened
      ? { text: prompts.play(passing), avatar, icon: 'hand', tone: 'go' }
      : { text: prompts.open(passing), avatar, icon: 'lay', tone: 'go' };
  }
  if (seat.asleep) return { text: prompts.asleep(name), avatar, icon: 'moon', tone: 'quiet' };
  const text = seat.bot ? prompts.thinking(name) : prompts.theirs(name);
  return { text, avatar, icon: 'wait', tone: 'quiet' };
}
