// Replays in IndexedDB. The game cannot wait for a read, so each tab has a copy of them all in memory.

const DATABASE = "minesweeper";
const STORE = "replays";
/** Bounds that copy, and the time to load it. */
const MOST_BYTES = 50 * 2 ** 20;

/** @typedef {[key: string, value: string | undefined]} Change no value deletes the key */

/**
 * Runs one transaction to its end. Each has a connection of its own, since Safari drops idle ones.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} work
 */
async function transact(mode, work) {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  try {
    // Strict, because the migration deletes the original afterwards.
    const transaction = database.transaction(STORE, mode, { durability: "strict" });
    const result = work(transaction.objectStore(STORE));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return result;
  } finally {
    database.close();
  }
}

export async function openReplays() {
  /** @type {Map<string, string>} */
  const copy = new Map();
  /** @type {Map<string, string | undefined>} */
  const unwritten = new Map();
  let bytes = 0;
  let failed = false;
  let lastCommit = Promise.resolve();
  let isCommitQueued = false;

  /** @param {Change} change */
  function apply([key, value]) {
    bytes += (value?.length ?? 0) - (copy.get(key)?.length ?? 0);
    if (value === undefined) copy.delete(key);
    else copy.set(key, value);
  }

  async function write() {
    isCommitQueued = false;
    const changes = [...unwritten];
    if (changes.length === 0) return;
    try {
      await transact("readwrite", (store) =>
        changes.forEach(([key, value]) => (value === undefined ? store.delete(key) : store.put(value, key))),
      );
    } catch (error) {
      console.warn(error);
      failed = true;
      return;
    }
    failed = false;
    for (const [key, value] of changes) if (unwritten.get(key) === value) unwritten.delete(key);
    otherTabs.postMessage(changes);
  }

  /** The changes of one frame share a transaction. */
  function commit() {
    if (!isCommitQueued) lastCommit = lastCommit.then(write);
    isCommitQueued = true;
    return lastCommit;
  }

  const otherTabs = new BroadcastChannel(`${DATABASE}/${STORE}`);
  otherTabs.onmessage = ({ data }) => data.forEach(apply);
  const [keys, values] = await transact("readonly", (store) => [store.getAllKeys(), store.getAll()]);
  keys.result.forEach((key, index) => apply([String(key), values.result[index]]));

  return {
    commit,
    keys: () => copy.keys(),
    hasFailed: () => failed,

    /** @param {string} key */
    get: (key) => copy.get(key),

    /**
     * @param {string} key
     * @param {string} value
     */
    hasRoomFor: (key, value) => bytes - (copy.get(key)?.length ?? 0) + value.length <= MOST_BYTES,

    /** @param {Change} change */
    change(...change) {
      apply(change);
      unwritten.set(...change);
      commit();
    },
  };
}
