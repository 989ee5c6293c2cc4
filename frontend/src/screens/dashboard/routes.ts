import type { Route } from '../../routes';

export const dashboardRoutes: Route[] = [
  { pattern: '/parents', load: () => import('./OverviewScreen.svelte') },
  { pattern: '/parents/history', load: () => import('./HistoryScreen.svelte') },
  { pattern: '/parents/games/:id', load: () => import('./ReplayScreen.svelte') },
  { pattern: '/parents/children/:id', load: () => import('./LearningScreen.svelte') },
  { pattern: '/parents/data', load: () => import('./DataScreen.svelte') },
  { pattern: '/puzzles', load: () => import('../puzzles/PuzzlesScreen.svelte') },
];

export const replayOf = (game: string, version?: number): string =>
  `/parents/games/${game}${version ? `?at=${version}` : ''}`;
