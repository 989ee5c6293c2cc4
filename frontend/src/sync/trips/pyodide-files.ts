/** Pyodide's files in the browser's cache. Both the page and the service worker use this. */

interface PyodideFile {
  path: string;
  bytes: number;
  compressed: number;
}

/** Given by scripts/pyodide.ts. */
declare const PYODIDE: { folder: string; files: PyodideFile[] };

const CACHE = 'pyodide';
/** A download is given up once nothing has come for this long. */
const STALLED_MS = 15_000;

const { folder, files } = PYODIDE;
const total = (of: PyodideFile[], size: 'bytes' | 'compressed') =>
  of.reduce((sum, file) => sum + file[size], 0);

export const pyodideFolder = folder;
export const pyodideSize = (size: 'bytes' | 'compressed'): number => total(files, size);

export const cachedFile = (path: string) => caches.match(path, { cacheName: CACHE });

async function missingFiles(): Promise<PyodideFile[]> {
  const cached = await Promise.all(files.map(({ path }) => cachedFile(path)));
  return files.filter((_, at) => !cached[at]);
}

export const hasPyodide = async (): Promise<boolean> => !(await missingFiles()).length;

export const removePyodide = () => caches.delete(CACHE);

/** Fetches the files that are missing. `report` is told what share of the whole is here. */
export async function downloadPyodide(report: (share: number) => void = () => {}): Promise<void> {
  const [cache, missing] = [await caches.open(CACHE), await missingFiles()];
  let left = total(missing, 'bytes');
  for (const file of missing) {
    const whole = await download(file, (bytes) =>
      report(1 - (left -= bytes) / total(files, 'bytes')),
    );
    await cache.put(file.path, whole);
  }
}

async function download({ path, bytes }: PyodideFile, arrived: (bytes: number) => void) {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALLED_MS);
  let timer = watch();
  try {
    const response = await fetch(path, { signal: stalled.signal, cache: 'no-store' });
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, onward) {
        clearTimeout(timer);
        timer = watch();
        arrived(chunk.length);
        onward.enqueue(chunk);
      },
    });
    const body = await new Response(response.body?.pipeThrough(counter)).blob();
    if (!response.ok || body.size !== bytes) throw new Error(`${path} did not arrive whole.`);
    const type = response.headers.get('Content-Type') ?? '';
    return new Response(body, { headers: { 'Content-Type': type } });
  } finally {
    clearTimeout(timer);
  }
}

/** For a new version of the app, which must not take over without its Pyodide. */
export async function updatePyodide(): Promise<void> {
  if (await caches.has(CACHE)) await downloadPyodide();
}

export async function dropOldPyodide(): Promise<void> {
  if (!(await caches.has(CACHE))) return;
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    if (!new URL(request.url).pathname.startsWith(folder)) await cache.delete(request);
  }
}
