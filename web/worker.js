// The service worker: keeps one whole build for offline play. The stamp script fills in the names
// between at signs, so each build has a different worker, which replaces the one before.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const FOLDER = new URL(worker.registration.scope);
// Copies of the game in other folders of the site share its cache storage.
const CACHE_PREFIX = `minesweeper-build ${FOLDER.pathname} `;
const CACHE = `${CACHE_PREFIX}@BUILD@`;
const CODE = `${FOLDER.pathname}app-@BUILD@/`;
const PAGE = `${FOLDER.pathname}index.html`;
const FILES = "@FILES@".split(" ").map((file) => new URL(file, FOLDER).pathname);
/** How long a silent network may hold up the start. */
const PATIENCE_MS = 5000;

/**
 * Some hosts redirect index.html to its folder, and a redirected answer cannot serve as a page.
 * @param {string} path
 */
const addressOf = (path) => (path === PAGE ? FOLDER.pathname : path);

async function storeBuild() {
  const cache = await caches.open(CACHE);
  await cache.addAll(
    FILES.map((path) => new Request(addressOf(path), { cache: path.startsWith(CODE) ? "default" : "no-cache" })),
  );
  await worker.skipWaiting();
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Code never changes under its name. The rest comes from the network if it can, so that a new
 * build shows on the next load, but is not stored: a page is no use without its own code.
 * @param {Request} request
 * @param {string} path
 */
async function answer(request, path) {
  const copy = await caches.match(addressOf(path), { cacheName: CACHE, ignoreVary: true });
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
  if (event.request.method === "GET" && origin === FOLDER.origin && FILES.includes(path)) {
    event.respondWith(answer(event.request, path));
  }
});
