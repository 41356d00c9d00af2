// Replays in IndexedDB. Each tab knows their keys, and reads a replay only when it is asked for.

// The build copies this folder from node_modules.
import { openDB } from "idb";

const DATABASE = "minesweeper";
const STORE = "replays";

/** @typedef {import("idb").IDBPDatabase} Database */

const connect = () => openDB(DATABASE, 1, { upgrade: (created) => void created.createObjectStore(STORE) });

/** @param {(key: string) => void} onWritten told when the last value of a key is safe in the database */
export async function openReplays(onWritten) {
  /** @type {Set<string>} */
  const keys = new Set();
  /** @type {Map<string, string>} */
  const unwritten = new Map();
  /** @type {unknown} why the last transaction failed */
  let failure;
  let lastCommit = Promise.resolve();
  let isCommitQueued = false;
  let connection = connect();

  /**
   * Safari drops idle connections, so work that fails is tried once more on a new one.
   * @template T
   * @param {(database: Database) => Promise<T>} work
   */
  async function withDatabase(work) {
    const used = connection;
    try {
      return await work(await used);
    } catch {
      used.then((database) => database.close(), console.warn);
      if (connection === used) connection = connect();
      return work(await connection);
    }
  }

  async function write() {
    isCommitQueued = false;
    const replays = [...unwritten];
    if (replays.length === 0) return;
    try {
      await withDatabase((database) => {
        // Strict, because the copy in localStorage is deleted afterwards.
        const { store, done } = database.transaction(STORE, "readwrite", { durability: "strict" });
        return Promise.all([done, ...replays.map(async ([key, value]) => store.put(value, key))]);
      });
    } catch (error) {
      failure = error;
      return;
    }
    failure = undefined;
    for (const [key, value] of replays) if (unwritten.get(key) === value && unwritten.delete(key)) onWritten(key);
    otherTabs.postMessage(replays.map(([key]) => key));
  }

  /** The writes of one frame share a transaction. */
  function commit() {
    if (!isCommitQueued) lastCommit = lastCommit.then(write);
    isCommitQueued = true;
    return lastCommit;
  }

  const otherTabs = new BroadcastChannel(`${DATABASE}/${STORE}/keys`);
  otherTabs.onmessage = ({ data }) => data.forEach(keys.add, keys);
  for (const key of await withDatabase((database) => database.getAllKeys(STORE))) keys.add(String(key));

  return {
    commit,
    keys,
    unwritten,
    failure: () => failure,

    /**
     * @param {string} key
     * @returns {Promise<string | undefined>}
     */
    read: (key) => withDatabase((database) => database.get(STORE, key)),

    /**
     * @param {string} key
     * @param {string} value
     */
    add(key, value) {
      keys.add(key);
      unwritten.set(key, value);
      commit();
    },
  };
}
