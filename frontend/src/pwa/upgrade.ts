/**
 * For a screen that would not load. Without a service worker, a page can outlive its own files when
 * the server is upgraded; then it starts afresh. Otherwise the error stands.
 */
export async function reloadIfUpgraded(error: unknown): Promise<never> {
  const own = document.querySelector('script[type=module]')?.getAttribute('src');
  const latest = await fetch('/index.html');
  if (!own || !latest.ok || (await latest.text()).includes(own)) throw error;
  location.reload();
  return new Promise(() => {});
}
