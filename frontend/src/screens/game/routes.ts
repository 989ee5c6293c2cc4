import type { Route } from '../../routes';

export const tableRoutes: Route[] = [
  { pattern: '/games/:id', load: () => import('./Game.svelte') },
  { pattern: '/lessons', load: () => import('../lessons/Lessons.svelte') },
  { pattern: '/lessons/:name', load: () => import('../lessons/LessonScreen.svelte') },
];
