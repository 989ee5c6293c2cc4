import type { Component } from 'svelte';
import { match } from './router.svelte';
import { dashboardRoutes } from './screens/dashboard/routes';
import { tableRoutes } from './screens/game/routes';

/** A screen gets `player` and its pattern's `:named` parts as props. It is fetched when first visited. */
export interface Route {
  pattern: string;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each screen has its own props
  load: () => Promise<{ default: Component<any> }>;
  /** Whether someone who is not signed in may see it. */
  open?: boolean;
}

const routes: Route[] = [
  { pattern: '/', load: () => import('./screens/home/Home.svelte') },
  { pattern: '/new', load: () => import('./screens/new-game/NewGame.svelte') },
  { pattern: '/me', load: () => import('./screens/me/Me.svelte') },
  { pattern: '/setup', load: () => import('./screens/entry/Setup.svelte'), open: true },
  { pattern: '/signin', load: () => import('./screens/entry/SignIn.svelte'), open: true },
  { pattern: '/join', load: () => import('./screens/entry/Join.svelte'), open: true },
  { pattern: '/parents/family', load: () => import('./screens/parents/FamilyPage.svelte') },
  { pattern: '/parents/players/:id', load: () => import('./screens/parents/PlayerPage.svelte') },
  { pattern: '/parents/devices', load: () => import('./screens/parents/DevicesPage.svelte') },
  ...tableRoutes,
  ...dashboardRoutes,
];

const lost: Route = { pattern: '/*', load: () => import('./screens/Lost.svelte'), open: true };

export function resolve(path: string): { route: Route; params: Record<string, string> } {
  for (const route of routes) {
    const params = match(route.pattern, path);
    if (params) return { route, params };
  }
  return { route: lost, params: {} };
}
