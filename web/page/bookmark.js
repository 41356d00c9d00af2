// Where the player is, kept for this tab alone, so that a reload comes back there.

const KEY = "minesweeper-bookmark";

/** @param {string} bookmark */
export function keepBookmark(bookmark) {
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, bookmark);
  } catch {
    // With no room or no leave to keep it, a reload starts from the address.
  }
}

/** An address that was followed afresh says itself where to go. */
export function keptBookmark() {
  const isFresh = performance.getEntriesByType("navigation").some((visit) => "type" in visit && visit.type === "navigate");
  try {
    return isFresh ? "" : (sessionStorage.getItem(KEY) ?? "");
  } catch {
    return "";
  }
}
