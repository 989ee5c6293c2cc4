import type { Route } from '../../routes';

export const dashboardRoutes: Route[] = [];
