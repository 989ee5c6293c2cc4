/** The service worker. It keeps the app's own files and never an answer from the API. */

import { createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { openGame, showPush } from './notifications';

declare const self: ServiceWorkerGlobalScope;

const NOT_SCREENS = [/^\/(api|ws)\//, /^\/(healthz|readyz)/, /^[^?]*\./];

precacheAndRoute(self.__WB_MANIFEST);
registerRoute(
  new NavigationRoute(createHandlerBoundToURL('/index.html'), { denylist: NOT_SCREENS }),
);

// A new version waits until a page says that no turn is under way.
self.addEventListener('message', ({ data }) => data === 'take-over' && self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('push', (event) => event.waitUntil(showPush(event.data)));
self.addEventListener('notificationclick', (event) =>
  event.waitUntil(openGame(event.notification)),
);
