// A hidden tab gets no frames, so the page times for the game how long it was away.

let finishedSpells = 0;
let hiddenSince = document.hidden ? performance.now() : null;

document.addEventListener("visibilitychange", () => {
  finishedSpells = hiddenMillis();
  hiddenSince = document.hidden ? performance.now() : null;
});

/** @returns {number} the total so far, with a spell in progress */
export function hiddenMillis() {
  return finishedSpells + (hiddenSince === null ? 0 : performance.now() - hiddenSince);
}
