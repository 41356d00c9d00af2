// Files beside the page: the config, its art, boards. The last copy of each is kept for offline play.

const FOLDER = new URL(".", document.baseURI);
const CACHE = `minesweeper-files ${FOLDER.pathname}`;
const MAX_MEGABYTES = 32;
/** How long a silent network may hold up a file of which there is a copy. */
const PATIENCE_MS = 5000;

/**
 * @param {string} path relative to the page
 * @returns {Promise<Uint8Array | null>} null if there is no such file
 */
export async function fetchBytes(path) {
  const url = new URL(path, FOLDER);
  if (url.origin !== FOLDER.origin) throw new Error("it is on another site");
  // There is no cache over plain HTTP, nor where storage is blocked.
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const copy = await cache?.match(url);
  let response;
  try {
    response = await request(url, copy && PATIENCE_MS);
  } catch (error) {
    if (copy) return read(copy);
    throw error;
  }
  const bytes = await read(response);
  // A full disk costs only the offline copy.
  await cache?.put(url, new Response(bytes, { status: response.status })).catch(console.warn);
  return bytes;
}

/**
 * @param {URL} url
 * @param {number | undefined} patience milliseconds to wait for the answer to begin
 */
async function request(url, patience) {
  const abort = new AbortController();
  const timer = patience && setTimeout(() => abort.abort(), patience);
  try {
    // The mode also stops a redirect to another site.
    const response = await fetch(url, { cache: "no-cache", mode: "same-origin", signal: abort.signal });
    if (!response.ok && response.status !== 404) throw new Error(`the server answered ${response.status}`);
    return response;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Response} response */
async function read(response) {
  if (response.status === 404) return null;
  // Some hosts answer every unknown path with their front page.
  if (response.headers.get("Content-Type")?.startsWith("text/html")) {
    throw new Error("the server answered with a web page");
  }
  const reader = response.body?.getReader();
  const chunks = [];
  let size = 0;
  while (reader) {
    const { done, value } = await reader.read();
    if (done) break;
    size += value.length;
    if (size > MAX_MEGABYTES * 2 ** 20) {
      await reader.cancel();
      throw new Error(`it is over ${MAX_MEGABYTES} MB`);
    }
    chunks.push(value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
