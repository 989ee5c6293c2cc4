const MORE_MINUTES = 15;

/** All of a day's extra time, once it leaves a quarter of an hour beyond what has been played. */
export const raisedExtra = (daily: number, extra: number, minutesPlayed: number): number =>
  Math.max(extra, Math.ceil(minutesPlayed) - daily) + MORE_MINUTES;
