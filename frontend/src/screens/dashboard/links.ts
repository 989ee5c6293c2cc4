export const replayOf = (game: string, version?: number): string =>
  `/parents/games/${game}${version ? `?at=${version}` : ''}`;
