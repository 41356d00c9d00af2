// Starts the page: checks the browser, then downloads and runs the game.

import { host } from "./host.js";
import { BUILD_FOLDER } from "./page/build.js";
import { claimInput, treatPenAsFinger } from "./page/input.js";
import { element } from "./page/dom.js";
import { noteEventTimes } from "./page/event-times.js";
import { cancelDownload, downloadGame } from "./page/download.js";
import { closeChoice, offerLevels } from "./page/level-choice.js";
import { limitPixelRatio } from "./page/pixel-ratio.js";
import { showProblem, showProgress, translatePage } from "./page/screens.js";
import { openStorage } from "./page/storage.js";
import { words } from "./page/words.js";
import { allowSoundOnGesture } from "./page/sound.js";

/** @returns {number | undefined} the longest side that WebGL2 can draw, if there is WebGL2 */
function textureLimit() {
  const context = document.createElement("canvas").getContext("webgl2");
  if (!context) return undefined;
  const limits = [context.MAX_TEXTURE_SIZE, context.MAX_RENDERBUFFER_SIZE].map((name) => context.getParameter(name));
  context.getExtension("WEBGL_lose_context")?.loseContext();
  return Math.min(...limits);
}

/** @param {HTMLElement} canvas */
async function runGame(canvas) {
  /** @type {[{ default: (source: { module_or_path: Response }) => Promise<unknown> }, Response, void]} */
  const [bindings, wasm] = await Promise.all([
    import(new URL("minesweeper.js", BUILD_FOLDER).href),
    downloadGame(showProgress),
    openStorage(),
  ]);
  // Until now the keys and the focus were the loading screen's.
  closeChoice();
  element("stage").inert = false;
  claimInput(canvas);
  await bindings.default({ module_or_path: wasm });
}

function start() {
  translatePage();
  const limit = textureLimit();
  if (!limit) {
    cancelDownload();
    showProblem(words.noWebGl, words.noWebGlDetail);
    return;
  }
  offerLevels();
  const canvas = element("game");
  canvas.addEventListener("webglcontextlost", () => showProblem(words.graphicsLost, words.graphicsLostDetail));
  // The game's own panics come by `host.fail`. This is for what it cannot report, such as running out of memory.
  addEventListener("error", ({ error }) => /wasm/.test(error?.stack ?? "") && host.fail(String(error)));
  treatPenAsFinger();
  noteEventTimes(canvas);
  allowSoundOnGesture();
  limitPixelRatio(limit);
  Object.assign(globalThis, { minesweeperHost: host });
  runGame(canvas).catch((error) => showProblem(words.notLoaded, String(error)));
}

start();
