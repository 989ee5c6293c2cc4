import type { View } from '../../api/types';
import type { Message } from '../../play/message';
import { t } from '../../text/catalogue';

export interface Situation {
  sending: boolean;
  offline: boolean;
  movedOn: boolean;
}

export function verdictOf({ status, winners, seats, you }: View): string {
  if (status === 'abandoned') return t('finale-abandoned');
  const names = winners.map((seat) => (seat === you ? t('game-you') : (seats[seat]?.name ?? '')));
  return winners.length > 1
    ? t('finale-shared', { names })
    : t('finale-won', { you: winners[0] === you, name: names[0] ?? '' });
}

/** What to tell the player once the screen has caught up. */
export function promptFor(view: View, { sending, offline, movedOn }: Situation): Message {
  const seat = view.seats[view.turn ?? -1];
  if (!seat) return { text: verdictOf(view), icon: 'flag' };
  if (sending && offline) return { text: t('prompt-queued'), icon: 'wait', tone: 'hint' };
  if (movedOn) return { text: t('prompt-moved-on'), icon: 'eye', tone: 'oops' };

  const { name, avatar } = seat;
  if (view.turn === view.you) {
    const passing = !view.pile;
    return seat.opened
      ? { text: t('prompt-play', { passing }), avatar, icon: 'hand', tone: 'go' }
      : { text: t('prompt-open', { passing }), avatar, icon: 'lay', tone: 'go' };
  }
  if (seat.asleep)
    return { text: t('prompt-asleep', { name }), avatar, icon: 'moon', tone: 'quiet' };
  const text = seat.bot ? t('prompt-thinking', { name }) : t('prompt-theirs', { name });
  return { text, avatar, icon: 'wait', tone: 'quiet' };
}
