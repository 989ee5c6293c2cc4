/** A chat app's own browser keeps its sign-in to itself, and can neither install nor notify. */

import InAppSpy from 'inapp-spy';
import { installation } from './install.svelte';

// An installed app on iOS looks just like one.
export const inChatApp = !installation.done && InAppSpy().isInApp;

/** An address that asks the phone for its real browser. Some apps and old phones ignore it. */
export function inOwnBrowser(link: string): string | undefined {
  const { protocol, host, pathname, search } = new URL(link);
  if (installation.onIos) return `x-safari-${link}`;
  if (!navigator.userAgent.includes('Android')) return undefined;
  return `intent://${host}${pathname}${search}#Intent;scheme=${protocol.slice(0, -1)};end`;
}
