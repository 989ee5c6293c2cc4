import type { Route } from '../../routes';

export const tableRoutes: Route[] = [
  { pattern: '/games/:id', load: () => import('./GameScreen.svelte') },
];
