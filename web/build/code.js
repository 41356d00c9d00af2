// Makes the code small: the scripts bundled and minified, and the game in brotli.

import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import zlib from "node:zlib";
import { buildSync } from "esbuild";

const { BROTLI_PARAM_QUALITY, BROTLI_PARAM_LGWIN, BROTLI_MIN_QUALITY, BROTLI_MAX_QUALITY, BROTLI_MAX_WINDOW_BITS } = zlib.constants;
const LICENCES = ["idb/LICENSE", "brotli-dec-wasm/LICENSE-MIT.txt"];

const source = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));

export function writeScripts(app) {
  buildSync({
    entryPoints: { main: source("main.js"), unpacker: source("unpacker.js"), minesweeper: path.join(app, "minesweeper.js") },
    outdir: app,
    allowOverwrite: true,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
  });
  fs.copyFileSync(source("node_modules/brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm"), path.join(app, "unpacker.wasm"));
  const licences = LICENCES.map((name) => `${path.dirname(name)}\n\n${fs.readFileSync(source(`node_modules/${name}`))}`);
  fs.writeFileSync(path.join(app, "licences.txt"), licences.join("\n\n"));
}

/** Returns the packed size. The name has no `.br` or `.wasm`, to which hosts give an encoding or a type. */
export function packGame(app, { quickly }) {
  const wasm = path.join(app, "minesweeper_bg.wasm");
  const params = {
    [BROTLI_PARAM_QUALITY]: quickly ? BROTLI_MIN_QUALITY : BROTLI_MAX_QUALITY,
    [BROTLI_PARAM_LGWIN]: BROTLI_MAX_WINDOW_BITS,
  };
  const packed = zlib.brotliCompressSync(fs.readFileSync(wasm), { params });
  fs.writeFileSync(path.join(app, "game.bin"), packed);
  fs.rmSync(wasm);
  return packed.length;
}
