/** The service worker. It stores the app's own files and never an answer from the API. */

import { createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { cachedFile, dropOldPyodide, updatePyodide } from '../src/sync/trips/pyodide-files';
import {
  answerWithLanguage,
  dropOldLanguages,
  languageOf,
  storeLanguages,
  updateLanguages,
} from './languages';
import { openGame, showPush } from './notifications';

declare const self: ServiceWorkerGlobalScope;

const NOT_SCREENS = [/^\/(api|ws)\//, /^\/(healthz|readyz)/, /^[^?]*\./];

const manifest = self.__WB_MANIFEST;
const addressOf = (entry: (typeof manifest)[0]) => (typeof entry === 'string' ? entry : entry.url);
const languageFiles = manifest.map(addressOf).filter(languageOf);

precacheAndRoute(manifest.filter((entry) => !languageOf(addressOf(entry))));
registerRoute(({ url }) => languageOf(url.pathname), answerWithLanguage);
registerRoute(
  ({ url }) => url.pathname.startsWith('/pyodide/'),
  async ({ url, request }) => (await cachedFile(url.pathname)) ?? fetch(request),
);
registerRoute(
  new NavigationRoute(createHandlerBoundToURL('/index.html'), { denylist: NOT_SCREENS }),
);

// A new version waits until a page says that no turn is under way.
self.addEventListener('message', ({ data }) => data === 'take-over' && self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('install', (event) => event.waitUntil(updateLanguages(languageFiles)));
self.addEventListener('activate', (event) => event.waitUntil(dropOldLanguages(languageFiles)));
self.addEventListener('message', (event) => {
  const { languages } = event.data as { languages?: string[] };
  if (languages) event.waitUntil(storeLanguages(languageFiles, languages));
});

self.addEventListener('install', (event) => event.waitUntil(updatePyodide()));
self.addEventListener('activate', (event) => event.waitUntil(dropOldPyodide()));

self.addEventListener('push', (event) => event.waitUntil(showPush(event.data)));
self.addEventListener('notificationclick', (event) =>
  event.waitUntil(openGame(event.notification)),
);
