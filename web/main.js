// Starts the page: checks the browser, then downloads and runs the game.

import { host } from "./host.js";
import { claimInput } from "./page/input.js";
import { element } from "./page/dom.js";
import { download } from "./page/download.js";
import { correctEmulatedPixelRatio } from "./page/pixel-ratio.js";
import { showProblem, showProgress } from "./page/screens.js";

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** @param {HTMLElement} canvas */
async function runGame(canvas) {
  /** @type {[{ default: (source: { module_or_path: Response }) => Promise<unknown> }, Response]} */
  const [bindings, wasm] = await Promise.all([
    import(new URL("minesweeper.js", import.meta.url).href),
    download(new URL("minesweeper_bg.wasm", import.meta.url), (bytes) =>
      showProgress(bytes / Number(canvas.dataset.wasmBytes)),
    ),
  ]);
  await bindings.default({ module_or_path: wasm });
}

function start() {
  if (!hasWebGl2()) {
    showProblem(
      "This game needs WebGL2",
      "Your browser lacks it or has it turned off. Turn on hardware acceleration in its settings, or try a newer browser.",
    );
    return;
  }
  const canvas = element("game");
  canvas.addEventListener("webglcontextlost", () =>
    showProblem("The graphics were lost", "The browser reset the game's graphics. Reload to play again."),
  );
  claimInput(canvas);
  correctEmulatedPixelRatio();
  Object.assign(globalThis, { minesweeperHost: host });
  runGame(canvas).catch((error) => showProblem("The game could not be loaded", String(error)));
}

start();
