// What the game asks of the page. src/app/host/web.rs is the other side.

import { exchange } from "./page/exchange.js";
import { fetchBytes } from "./page/files.js";
import { hiddenMillis } from "./page/hidden-time.js";
import { keepForOffline } from "./page/offline.js";
import { hideLoading, showProblem } from "./page/screens.js";
import { wheelZooms } from "./page/wheel.js";

export const host = {
  ...exchange,
  fetchBytes,
  hiddenMillis,
  wheelZooms,

  query: () => location.search,

  hasCoarsePointer: () => matchMedia("(pointer: coarse)").matches,

  /** The first screen is drawn. */
  ready() {
    hideLoading();
    // Not sooner, or the worker would download the game a second time alongside the page.
    keepForOffline();
  },

  /** @param {string} message why the game panicked */
  fail(message) {
    showProblem("The game has stopped", message);
  },

  /** @param {string} colour */
  setBackground(colour) {
    document.documentElement.style.background = colour;
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colour);
  },
};
