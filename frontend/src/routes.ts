import type { Component } from 'svelte';
import { match } from './router.svelte';
import { dashboardRoutes } from './screens/dashboard/routes';
import { tableRoutes } from './screens/game/routes';

/** A screen gets its pattern's `:named` parts as props, and is fetched when first visited. */
export interface Route {
  pattern: string;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each screen has its own props
  load: () => Promise<{ default: Component<any> }>;
  /** Whether someone who is not signed in may see it. */
  open?: boolean;
}

const routes: Route[] = [...tableRoutes, ...dashboardRoutes];

const lost: Route = { pattern: '/*', load: () => import('./screens/Lost.svelte'), open: true };

export function resolve(path: string): { route: Route; params: Record<string, string> } {
  for (const route of routes) {
    const params = match(route.pattern, path);
    if (params) return { route, params };
  }
  return { route: lost, params: {} };
}
