/** Showing a push, and following a tap on it. */

declare const self: ServiceWorkerGlobalScope;

interface Message {
  kind?: string;
  title?: string;
  body?: string;
  game?: string;
  player?: string;
  url?: string;
}

function read(data: PushMessageData | null): Message {
  try {
    return (data?.json() as Message | null) ?? {};
  } catch {
    return {};
  }
}

/** Always shows something: iOS takes the permission away after a silent push. */
export async function showPush(data: PushMessageData | null): Promise<void> {
  const { kind, title = 'Rummy for Kids', body, game, player, url } = read(data);
  const tag = `${game}:${player}`;
  // One about a turn counts all the games that wait, so a player needs only the latest.
  const turnOf = kind === 'turn' || kind === 'reminder' ? player : undefined;
  // Replacing a notification in place would make no sound.
  for (const earlier of await self.registration.getNotifications()) {
    if (earlier.tag === tag || (turnOf && earlier.data?.turnOf === turnOf)) earlier.close();
  }
  await self.registration.showNotification(title, {
    body,
    tag,
    icon: '/icons/icon-192.png',
    badge: '/icons/badge-96.png',
    data: { address: url ? `${url}?player=${player}` : '/', turnOf },
  });
  await countWaitingGames().catch(() => {});
}

async function countWaitingGames(): Promise<void> {
  if (!('setAppBadge' in navigator)) return;
  const response = await fetch('/api/v1/games?turn=mine', { signal: AbortSignal.timeout(5000) });
  const { results } = (await response.json()) as { results: unknown[] };
  await navigator.setAppBadge(results.length);
}

/** An open app is told where to go, which is quicker than loading it again. */
export async function openGame(notification: Notification): Promise<void> {
  notification.close();
  const { address } = notification.data as { address: string };
  const [open] = await self.clients.matchAll({ type: 'window' });
  open?.postMessage({ address });
  await (open ? open.focus() : self.clients.openWindow(address));
}
