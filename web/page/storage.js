// What the game stores. src/storage/backend/browser.rs is the other side.
//
// Records go to localStorage. Replays go to IndexedDB, so that they take none of its 5 MB; where that
// cannot be opened they stay in localStorage. A reload aborts a write to IndexedDB, so a new replay has a
// copy in localStorage until that write has ended.

import { openReplays } from "./storage-replays.js";

const REPLAYS = "minesweeper/replays/";
const HISTORY = "minesweeper/history/";
/** An append rewrites its key, so each holds little more than this. */
const SEGMENT_LENGTH = 16 * 1024;
/** How long a database that does not answer may hold up the game. */
const PATIENCE_MS = 5000;
/** More copies than this, as in an import, could crowd the records out of localStorage. */
const MOST_COPIES = 16;

/** @type {Awaited<ReturnType<typeof openReplays>> | undefined} */
let replays;
/** @type {Map<string, string>} for each folder, the key that this tab appends to, and no other tab writes */
const ownSegments = new Map();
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

/** @param {unknown} error */
const refusalOf = (error) =>
  error instanceof DOMException && error.name === "QuotaExceededError" ? "no storage space" : "the browser does not allow it";

/**
 * @param {string} key
 * @param {string} value
 */
function setLocal(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch (error) {
    return refusalOf(error);
  }
  if (key.startsWith(HISTORY)) askToPersist().catch(console.warn);
}

const storage = {
  /** @param {string} prefix */
  keys: (prefix) => [...new Set([...localKeys(), ...(replays?.keys ?? [])])].filter((key) => key.startsWith(prefix)),

  /** @param {string} key */
  get: (key) => replays?.unwritten.get(key) ?? local()?.getItem(key) ?? undefined,

  /** @param {string} key */
  isInDatabase: (key) => replays?.keys.has(key) ?? false,

  /** @param {string} key */
  fetch: async (key) => replays?.read(key),

  /**
   * @param {string} key
   * @param {string} value
   * @returns {string | undefined} why it was refused, if it was
   */
  set(key, value) {
    if (!replays || !key.startsWith(REPLAYS)) return setLocal(key, value);
    if (replays.unwritten.size < MOST_COPIES) setLocal(key, value);
    replays.add(key, value);
  },

  /**
   * Adds to a log that is spread over many keys, since localStorage has no lock for tabs to share one.
   * @param {string} folder
   * @param {string} lines
   */
  append(folder, lines) {
    const own = ownSegments.get(folder);
    const before = (own && storage.get(own)) ?? "";
    const hasRoom = own && before.length < SEGMENT_LENGTH && before.endsWith("\n");
    const key = hasRoom ? own : `${folder}/${crypto.getRandomValues(new BigUint64Array(1))[0].toString(16)}`;
    const refusal = setLocal(key, hasRoom ? before + lines : lines);
    if (!refusal) ownSegments.set(folder, key);
    return refusal;
  },

  /** @param {string} key never that of a replay in the database */
  remove: (key) => local()?.removeItem(key),

  retry: () => replays?.commit(),
  failure: () => (replays?.failure() ? refusalOf(replays.failure()) : undefined),
  replaysUnavailable: () => !replays,
  mayBeEvicted: () => !isPersistent,
};

/** Opens the database, and moves into it any replays that an earlier visit left in localStorage. */
async function openDatabase() {
  replays = await openReplays(storage.remove);
  for (const key of localKeys().filter((key) => key.startsWith(REPLAYS))) {
    const value = storage.get(key);
    if (value) replays.add(key, value);
  }
  await replays.commit();
}

/** Must end before the game starts, which must know what replays there are. */
export async function openStorage() {
  Object.assign(globalThis, { minesweeperStorage: storage });
  navigator.storage?.persisted().then((granted) => (isPersistent ||= granted), console.warn);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  await Promise.race([openDatabase().catch(console.warn), patience]);
}
