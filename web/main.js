// Starts the page: checks the browser, then downloads and runs the game.

import { host } from "./host.js";
import { claimInput, treatPenAsFinger } from "./page/input.js";
import { element } from "./page/dom.js";
import { noteEventTimes } from "./page/event-times.js";
import { download } from "./page/download.js";
import { correctEmulatedPixelRatio, limitPixelRatio } from "./page/pixel-ratio.js";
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
    import(new URL("minesweeper.js", import.meta.url).href),
    download(new URL("minesweeper_bg.wasm", import.meta.url), (bytes) =>
      showProgress(bytes / Number(canvas.dataset.wasmBytes)),
    ),
    openStorage(),
  ]);
  await bindings.default({ module_or_path: wasm });
}

function start() {
  translatePage();
  const limit = textureLimit();
  if (!limit) {
    showProblem(words.noWebGl, words.noWebGlDetail);
    return;
  }
  const canvas = element("game");
  canvas.addEventListener("webglcontextlost", () => showProblem(words.graphicsLost, words.graphicsLostDetail));
  // The game's own panics come by `host.fail`. This is for what it cannot report, such as running out of memory.
  addEventListener("error", ({ error }) => /wasm/.test(error?.stack ?? "") && host.fail(String(error)));
  treatPenAsFinger();
  noteEventTimes(canvas);
  claimInput(canvas);
  allowSoundOnGesture();
  limitPixelRatio(limit);
  correctEmulatedPixelRatio();
  Object.assign(globalThis, { minesweeperHost: host });
  runGame(canvas).catch((error) => showProblem(words.notLoaded, String(error)));
}

start();
