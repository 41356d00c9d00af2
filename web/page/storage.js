// What the game stores. src/storage/backend/page.rs is the other side.
//
// Records go to localStorage. Replays go to IndexedDB, so that they take none of its 5 MB; where that
// cannot be opened they stay in localStorage.

import { openReplays } from "./storage-replays.js";

const REPLAYS = "minesweeper/replays/";
const HISTORY = "minesweeper/history/";
/** How long a database that does not answer may hold up the game. */
const PATIENCE_MS = 5000;

/** @type {Awaited<ReturnType<typeof openReplays>> | undefined} */
let replays;
let isPersistent = false;
let hasAskedToPersist = false;

/** Even naming localStorage throws where the browser blocks site data. */
function local() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** All at once: a walk by index would skip keys when another tab removes one. */
const localKeys = () => Object.keys(local() ?? {});

/** Firefox asks the player, so this waits until a game has been played. */
async function askToPersist() {
  if (isPersistent || hasAskedToPersist) return;
  hasAskedToPersist = true;
  isPersistent = (await navigator.storage?.persist()) ?? false;
}

/**
 * @param {string} key
 * @param {string} value
 */
function setLocal(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch (error) {
    if (!(error instanceof DOMException) || error.name !== "QuotaExceededError") return "blocked";
    return replays ? "full" : "full-with-replays";
  }
  if (key.startsWith(HISTORY)) askToPersist().catch(console.warn);
  return "stored";
}

const storage = {
  keys: () => [...new Set([...localKeys(), ...(replays?.keys() ?? [])])],

  /** @param {string} key */
  get: (key) => local()?.getItem(key) ?? replays?.get(key),

  /**
   * @param {string} key
   * @param {string} value
   * @returns {"stored" | "full" | "full-with-replays" | "blocked"} the third if deleting replays would help
   */
  set(key, value) {
    if (!replays || !key.startsWith(REPLAYS)) return setLocal(key, value);
    if (!replays.hasRoomFor(key, value)) return "full-with-replays";
    replays.change(key, value);
    local()?.removeItem(key);
    return "stored";
  },

  /** @param {string} key */
  remove(key) {
    local()?.removeItem(key);
    if (key.startsWith(REPLAYS)) replays?.change(key, undefined);
  },

  retry: () => replays?.commit(),
  hasFailedWrites: () => replays?.hasFailed() ?? false,
  replaysUnavailable: () => !replays,
  mayBeEvicted: () => !isPersistent,
};

/** Moves replays out of localStorage, where the first release kept them. Each goes only once its copy is safe. */
async function openAndMigrate() {
  replays = await openReplays();
  const old = localKeys().filter((key) => key.startsWith(REPLAYS));
  for (const key of old) replays.change(key, local()?.getItem(key) ?? replays.get(key));
  await replays.commit();
  if (!replays.hasFailed()) old.forEach((key) => local()?.removeItem(key));
}

/** Must end before the game starts, which then reads and writes without waiting. */
export async function openStorage() {
  Object.assign(globalThis, { minesweeperStorage: storage });
  navigator.storage?.persisted().then((granted) => (isPersistent ||= granted), console.warn);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  await Promise.race([openAndMigrate().catch(console.warn), patience]);
}
