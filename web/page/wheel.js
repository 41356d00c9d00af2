// Tells a wheel's notch and a touchpad's pinch from a touchpad's scroll. Browsers do not say.

/** The step of `wheelDeltaY` for one notch. */
const NOTCH = 120;
/** Events closer than this belong to one stroke on a touchpad. */
const STROKE_GAP_MS = 150;

let zooms = false;
let lastScroll = -Infinity;

/** @param {WheelEvent & { wheelDeltaY?: number }} event */
function looksLikeNotch(event) {
  // Firefox counts in lines only if the mode is read before the deltas.
  if (event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL) return true;
  const ticks = Math.abs(event.wheelDeltaY ?? 0);
  // For a touchpad, the ticks are just three times the pixels.
  if (event.deltaX !== 0 || ticks === 0 || ticks === 3 * Math.abs(event.deltaY)) return false;
  // Chromium divides the ticks by the pixel ratio and rounds down.
  return ticks % NOTCH === 0 || Math.ceil(ticks * devicePixelRatio) % NOTCH === 0;
}

// Capturing, so as to see each event before the game does.
addEventListener(
  "wheel",
  (event) => {
    zooms = event.ctrlKey || (event.timeStamp - lastScroll > STROKE_GAP_MS && looksLikeNotch(event));
    if (!zooms) lastScroll = event.timeStamp;
  },
  { capture: true, passive: true },
);

/** Whether the last wheel event was a notch or a pinch. */
export function wheelZooms() {
  return zooms;
}
