// Functions to run in a page, which set and read all that the site has stored.

/** Makes the database as the releases did, without the game's own code. */
export async function restoreSite({ local, database }) {
  const answerTo = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  localStorage.clear();
  Object.assign(localStorage, local);
  await answerTo(indexedDB.deleteDatabase("minesweeper"));
  if (Object.keys(database).length === 0) return;
  const request = indexedDB.open("minesweeper", 1);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("replays");
    for (const [key, value] of Object.entries(database)) store.put(value, key);
  };
  (await answerTo(request)).close();
}

export async function everythingStored() {
  const { keys, get, fetch } = globalThis.minesweeperStorage;
  return Object.fromEntries(await Promise.all(keys("").map(async (key) => [key, get(key) ?? (await fetch(key))])));
}
