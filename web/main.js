// Starts the page: checks the browser, then downloads and runs the game.

import { host } from "./host.js";
import { claimInput } from "./page/input.js";
import { element } from "./page/dom.js";
import { download } from "./page/download.js";
import { correctEmulatedPixelRatio } from "./page/pixel-ratio.js";
import { showProblem, showProgress, translatePage } from "./page/screens.js";
import { openStorage } from "./page/storage.js";
import { words } from "./page/words.js";
import { allowSoundOnGesture } from "./page/sound.js";

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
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
  if (!hasWebGl2()) {
    showProblem(words.noWebGl, words.noWebGlDetail);
    return;
  }
  const canvas = element("game");
  canvas.addEventListener("webglcontextlost", () => showProblem(words.graphicsLost, words.graphicsLostDetail));
  claimInput(canvas);
  allowSoundOnGesture();
  correctEmulatedPixelRatio();
  Object.assign(globalThis, { minesweeperHost: host });
  runGame(canvas).catch((error) => showProblem(words.notLoaded, String(error)));
}

start();
