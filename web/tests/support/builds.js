// Changes to the build that a site serves.

import { execFileSync } from "node:child_process";
import fs from "node:fs";

export const STAND_IN_BYTES = 400_000;

/** Does what the game does as it starts, but compiles nothing. */
const BINDINGS = `export default async (source) => {
  const { size } = await source.module_or_path.blob();
  globalThis.started = { size, query: minesweeperHost.query() };
  minesweeperHost.ready();
};`;

export const codeFolder = (site) => /app-\w+/.exec(site.read("index.html"))[0];

/** Replaces the game with a small one, for tests of the page alone. */
export function useStandIn(site) {
  const code = codeFolder(site);
  const input = Uint8Array.from({ length: STAND_IN_BYTES }, (_, index) => (index * index) % 65521);
  const packed = execFileSync("xz", ["--check=crc32", "-1"], { input });
  site.write(`${code}/game.bin`, packed);
  site.write(`${code}/minesweeper.js`, BINDINGS);
  site.write("index.html", site.read("index.html").replace(/bytes: \d+/, `bytes: ${packed.length}`));
}

/** What the stand-in was given. */
export const started = async (page) => (await page.waitForFunction(() => globalThis.started)).jsonValue();

/** Restamps the site as a later build, and returns the name of the one before. */
export function publishNextBuild(site) {
  const old = codeFolder(site).replace("app-", "");
  fs.renameSync(site.file(`app-${old}`), site.file("app-next"));
  for (const name of ["index.html", "worker.js"]) site.write(name, site.read(name).replaceAll(old, "next"));
  return old;
}
