// What the game asks of the page. src/app/platform/web.rs is the other side.

import { announce } from "./page/announcer.js";
import { claimBack, forgetQuery } from "./page/back.js";
import { keepBookmark, keptBookmark } from "./page/bookmark.js";
import { fetchData } from "./page/data.js";
import { takeEventAges } from "./page/event-times.js";
import { exchange } from "./page/exchange.js";
import { fetchBytes } from "./page/files.js";
import { withHeadStart } from "./page/head-start.js";
import { hiddenMillis } from "./page/hidden-time.js";
import { claimKeys } from "./page/input.js";
import { queryWithChoice } from "./page/level-choice.js";
import { keepForOffline } from "./page/offline.js";
import { describePage } from "./page/page-text.js";
import { hideLoading, showProblem } from "./page/screens.js";
import { playSound } from "./page/sound.js";
import { wheelZooms } from "./page/wheel.js";
import { language, words } from "./page/words.js";

const VIBRATION_MILLIS = 20;
const CONFIG = new URLSearchParams(location.search).has("config") ? undefined : "assets/config.ron";
const MESSAGES = language === "en" ? undefined : `messages/${language}.ftl`;

export const host = {
  ...exchange,
  announce,
  claimBack,
  claimKeys,
  describePage,
  fetchBytes: withHeadStart(fetchBytes, CONFIG),
  fetchData: withHeadStart(fetchData, MESSAGES),
  forgetQuery,
  hiddenMillis,
  keepBookmark,
  keptBookmark,
  playSound,
  takeEventAges,
  wheelZooms,

  pageSize: () => Uint32Array.of(innerWidth, innerHeight),

  query: queryWithChoice,

  hasCoarsePointer: () => matchMedia("(pointer: coarse)").matches,

  prefersReducedMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,

  vibrate() {
    // Before the first gesture a browser refuses, and says so in the console.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(VIBRATION_MILLIS);
  },

  pageLanguage: () => document.documentElement.lang,

  /** @param {string} code */
  setPageLanguage(code) {
    document.documentElement.lang = code;
  },

  /** The first screen is drawn. */
  ready() {
    hideLoading();
    // Not sooner, or the worker would download the game a second time alongside the page.
    keepForOffline();
  },

  /** @param {string} message why the game stopped */
  fail(message) {
    showProblem(words.stopped, message);
  },

  /** @param {string} colour */
  setBackground(colour) {
    document.documentElement.style.background = colour;
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colour);
  },
};
