// The page's part in keeping the build for offline play. worker.js stores the rest, and serves it all.

import { BUILD_FOLDER } from "./build.js";

/** As worker.js names it. */
const CACHE = BUILD_FOLDER.pathname.replace(/^(.*\/)app-(.*)\/$/, "minesweeper-build $1 $2");

/** @type {Promise<unknown>} */
let writes = Promise.resolve();

/**
 * Stores what the page has fetched, whether or not there is a worker yet.
 * @param {URL} url
 * @param {Response} response
 */
export function keepWithBuild(url, response) {
  const write = async () => navigator.serviceWorker && (await caches.open(CACHE)).put(url, response);
  // A full disk costs only the offline copy.
  writes = writes.then(write).catch(console.warn);
}

/** Starts worker.js. Browsers allow that only over HTTPS or from the same machine. */
export async function keepForOffline() {
  // Or the worker would fetch the same files again.
  await writes;
  try {
    const registration = await navigator.serviceWorker?.register("worker.js");
    // The browser's own check for a new build comes late, or not at all on a short visit.
    if (navigator.onLine && registration?.active) await registration.update();
  } catch (error) {
    console.warn("The offline copy was not updated:", error);
  }
}
