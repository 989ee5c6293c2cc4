/** The address bar as reactive state. Plain `<a href="/…">` links move about without a reload. */

class Router {
  path = $state(location.pathname);
  #search = $state(location.search);

  /** One value from the query string. */
  query(name: string): string | null {
    return new URLSearchParams(this.#search).get(name);
  }

  go(address: string, { replace = false } = {}): void {
    history[replace ? 'replaceState' : 'pushState'](null, '', address);
    this.sync();
    scrollTo(0, 0);
  }

  sync = (): void => {
    this.path = location.pathname;
    this.#search = location.search;
  };

  /** Takes over a plain click on a link to one of the app's own screens. */
  followLink = (event: MouseEvent): void => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented) return;
    const leavesApp = link.origin !== location.origin || link.pathname.startsWith('/api/');
    if (leavesApp || link.target || link.hash || link.hasAttribute('download')) return;
    event.preventDefault();
    this.go(link.pathname + link.search);
  };
}

export const router = new Router();

/** The `:named` parts of `path` if it fits `pattern`. A closing `*` takes the rest, as `rest`. */
export function match(pattern: string, path: string): Record<string, string> | null {
  const source = pattern.replace(/:(\w+)/g, '(?<$1>[^/]+)').replace(/\/\*$/, '(?:/(?<rest>.*))?');
  const found = new RegExp(`^${source}/?$`).exec(path);
  return found && { ...found.groups };
}
