"""What the app keeps in a browser's IndexedDB: its `queue`, and the `games` dealt on the device."""

import json

TABLES = ("queue", "games")

# Rows go as text, which Playwright carries many times faster than objects.
_USE = """([tables, table, written]) => new Promise((resolve, reject) => {
  const opening = indexedDB.open('rummy', 1);
  opening.onerror = () => reject(opening.error);
  opening.onupgradeneeded = () =>
    tables.forEach((name) => opening.result.createObjectStore(name, { keyPath: 'id' }));
  opening.onsuccess = () => {
    const rows = JSON.parse(written);
    const change = opening.result.transaction(table, rows.length ? 'readwrite' : 'readonly');
    rows.forEach((row) => change.objectStore(table).put(row));
    const all = change.objectStore(table).getAll();
    change.oncomplete = () => {
      rows.forEach(({ id }) => new BroadcastChannel(`rummy ${table}`).postMessage(id));
      opening.result.close();
      resolve(JSON.stringify(all.result));
    };
  };
})"""


def rows_in(page, table):
    return put_rows(page, table, [])


def put_rows(page, table, rows):
    """As another tab would. Returns all of the table's rows."""
    return json.loads(page.evaluate(_USE, [TABLES, table, json.dumps(rows)]))


def stored_value(page, name):
    """What `localStorage` holds under the key that ends with this name, if anything."""
    items = page.evaluate("Object.entries(localStorage)")
    return next((json.loads(text) for key, text in items if key.endswith(f":{name}")), None)


def all_stored(page):
    """Everything as one text, `localStorage` included."""
    tables = [rows_in(page, table) for table in TABLES]
    return page.evaluate("JSON.stringify(localStorage)") + json.dumps(tables)
