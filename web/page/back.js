// The page's address and history. While the game has a use for the browser's Back, one extra entry takes it.

let claimed = false;
/** The page itself is going back, to drop its entry. */
let dropping = false;
let onBack = () => {};
/** The other entry may have an older query, and gets this one when it is visited. */
let query = location.search;

const hasEntry = () => history.state?.minesweeperBack === true;

function settle() {
  if (dropping || claimed === hasEntry()) return;
  if (claimed) {
    history.pushState({ minesweeperBack: true }, "");
  } else {
    dropping = true;
    history.back();
  }
}

function showQuery() {
  const address = new URL(location.href);
  address.search = query;
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}

addEventListener("popstate", () => {
  showQuery();
  const byPlayer = !dropping;
  dropping = false;
  // The game answers with a new claim.
  if (byPlayer && claimed && !hasEntry()) onBack();
  else settle();
});

/** @param {() => void} listener */
export function listenForBack(listener) {
  onBack = listener;
}

/** @param {boolean} wanted */
export function claimBack(wanted) {
  claimed = wanted;
  settle();
}

/**
 * Drops parameters from the address, so that a reload does not act on them again. The others stay as they were typed.
 * @param {string[]} names
 */
export function forgetQuery(names) {
  const stays = (/** @type {string} */ pair) => !names.some((name) => new URLSearchParams(pair).has(name));
  query = location.search.slice(1).split("&").filter(stays).join("&");
  showQuery();
}
