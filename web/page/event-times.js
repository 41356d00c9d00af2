// When each press and release really happened, which on a busy device is well before its frame.
// These are the events that reach the game as presses and releases, in the order of its `Device`.

const [MOUSE, TOUCH, KEYBOARD] = [0, 1, 2];
/** @type {number[][]} */
const stamps = [[], [], []];

/** @param {HTMLElement} canvas */
export function noteEventTimes(canvas) {
  /** @param {PointerEvent} event */
  const note = (event) => stamps[event.pointerType === "touch" ? TOUCH : MOUSE].push(event.timeStamp);
  canvas.addEventListener("pointerdown", note, { capture: true });
  canvas.addEventListener("pointerup", note, { capture: true });
  // A second button comes as a move.
  canvas.addEventListener("pointermove", (event) => event.button >= 0 && stamps[MOUSE].push(event.timeStamp), { capture: true });
  canvas.addEventListener("keydown", (event) => stamps[KEYBOARD].push(event.timeStamp), { capture: true });
}

/**
 * @param {number} device
 * @returns {Float64Array} in milliseconds, for each event since the last call
 */
export function takeEventAges(device) {
  const now = performance.now();
  return Float64Array.from(stamps[device].splice(0), (stamp) => now - stamp);
}
