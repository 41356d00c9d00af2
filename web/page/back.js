// While the game has a use for the browser's Back, one extra entry in the history takes it.

let claimed = false;
/** The page itself is going back, to drop its entry. */
let dropping = false;
let onBack = () => {};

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

addEventListener("popstate", () => {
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
