// Tells a screen reader what happens on the canvas.

import { element } from "./dom.js";

/** Enough that a reader which lags behind still finds what it was told of. */
const LINES_KEPT = 5;

/** @param {string} text */
export function announce(text) {
  const region = element("announcements");
  // A new element each time, or the same words twice would be no change.
  const line = document.createElement("p");
  line.textContent = text;
  region.append(line);
  if (region.childElementCount > LINES_KEPT) region.firstElementChild?.remove();
}
