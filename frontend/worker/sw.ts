/** The service worker. It stores the app's own files and never an answer from the API. */

import { createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { chooseLanguage } from '../src/text/languages';
import { openGame, showPush } from './notifications';

declare const self: ServiceWorkerGlobalScope;

const NOT_SCREENS = [/^\/(api|ws)\//, /^\/(healthz|readyz)/, /^[^?]*\./];

/** A translation is stored only on the devices that ask for its language. */
function isNeeded(entry: string | { url: string }): boolean {
  const language = /([^/]+)\.language-/.exec(typeof entry === 'string' ? entry : entry.url)?.[1];
  return !language || chooseLanguage(navigator.languages, [language]) !== undefined;
}

precacheAndRoute(self.__WB_MANIFEST.filter(isNeeded));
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
