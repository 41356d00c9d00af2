// The service worker: keeps one whole build for offline play. build/stamp.js fills in the names
// between at signs, so each build has a different worker, which replaces the one before.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const FOLDER = new URL(worker.registration.scope);
// Copies of the game in other folders of the site share its cache storage.
const CACHE_PREFIX = `minesweeper-build ${FOLDER.pathname} `;
const CACHE = `${CACHE_PREFIX}@BUILD@`;
const CODE = `${FOLDER.pathname}app-@BUILD@/`;
const PAGE = `${FOLDER.pathname}index.html`;
const pathsOf = (/** @type {string} */ files) => files.split(" ").map((file) => new URL(file, FOLDER).pathname);
const FILES = pathsOf("@FILES@");
/** Languages and fonts. page/offline.js stores those that the player uses. */
const ON_DEMAND = pathsOf("@ON_DEMAND@");
/** How long a silent network may hold up the start. */
const PATIENCE_MS = 5000;

/**
 * The page is asked for as index.html, since some hosts refuse a folder's address.
 * @param {Cache} cache
 * @param {string} path
 */
async function storeFile(cache, path) {
  // The page has stored the game itself, unpacked.
  if (path.startsWith(CODE) && (await cache.match(path, { ignoreVary: true }))) return;
  const response = await fetch(path, { cache: path.startsWith(CODE) ? "default" : "no-cache" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // Other hosts redirect index.html to its folder, and an answer that remembers a redirect cannot serve as a page.
  await cache.put(path, response.redirected ? new Response(response.body, response) : response);
}

const otherBuilds = async () => (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);

/** This build's versions of the languages and fonts that an earlier build has stored. */
async function carriedOver() {
  const stored = await Promise.all((await otherBuilds()).map(async (name) => (await caches.open(name)).keys()));
  const urls = stored.flat().map(({ url }) => url);
  return ON_DEMAND.filter((path) => urls.some((url) => url.endsWith(path.slice(CODE.length - 1))));
}

async function storeBuild() {
  const cache = await caches.open(CACHE);
  await Promise.all([...FILES, ...(await carriedOver())].map((path) => storeFile(cache, path)));
  await worker.skipWaiting();
}

async function dropOtherBuilds() {
  await Promise.all((await otherBuilds()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Code never changes under its name. The rest comes from the network if it can, so that a new
 * build shows on the next load, but is not stored: a page is no use without its own code.
 * @param {Request} request
 * @param {string} path
 */
async function answer(request, path) {
  const copy = await caches.match(path, { cacheName: CACHE, ignoreVary: true });
  if (!copy) return fetch(request);
  if (path.startsWith(CODE)) return copy;
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status < 400 ? response : copy),
    () => copy,
  );
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  return Promise.race([fresh, late]);
}

worker.addEventListener("install", (event) => event.waitUntil(storeBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = pathname === FOLDER.pathname ? PAGE : pathname;
  if (event.request.method === "GET" && origin === FOLDER.origin && (FILES.includes(path) || ON_DEMAND.includes(path))) {
    event.respondWith(answer(event.request, path));
  }
});
