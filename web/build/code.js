// Makes the code small: the scripts bundled and minified, and the game in xz.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

/** The dictionary holds the whole game, and `pb=0` suits code that has no alignment. */
const SMALLEST = "--lzma2=preset=9e,dict=24MiB,lc=4,pb=0";

const source = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));

export function writeScripts(app) {
  buildSync({
    entryPoints: { main: source("main.js"), minesweeper: path.join(app, "minesweeper.js") },
    outdir: app,
    allowOverwrite: true,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
  });
  // The decoder's notice is a comment, which stays in the bundle.
  fs.writeFileSync(path.join(app, "licences.txt"), `idb\n\n${fs.readFileSync(source("node_modules/idb/LICENSE"))}`);
}

/** Returns the packed size. The name has no `.xz` or `.wasm`, to which hosts give an encoding or a type. */
export function packGame(app, { quickly }) {
  const [wasm, packed] = ["minesweeper_bg.wasm", "game.bin"].map((name) => path.join(app, name));
  execFileSync("xz", ["--check=crc32", "--threads=1", quickly ? "-0" : SMALLEST, wasm]);
  fs.renameSync(`${wasm}.xz`, packed);
  return fs.statSync(packed).size;
}
