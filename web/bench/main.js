// scripts/bench-web runs this.

import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { openPage } from "../tests/support/browser.js";
import { measureFrames } from "./frames.js";
import { startSlowHost } from "./slow-host.js";
import { measureVisits } from "./visits.js";

const USAGE = "usage: scripts/bench-web DIST [BARE] [--runs 3] [--megabits 1.6]";
const MOST_BYTES = 4.7e6;
const ROUND_TRIP_MS = 150;
const SLOWDOWN = 4;

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

async function inNewProfile(measure, locale = "en") {
  let close;
  const page = await openPage({ after: (work) => (close = work) }, { viewport: { width: 1280, height: 720 }, locale });
  return measure(page).finally(close);
}

/** Returns the bytes of a first visit. */
async function printVisits(name, host, runs, locale) {
  const results = [];
  while (results.length < runs) results.push(await inNewProfile((page) => measureVisits(page, host), locale));
  const median = (visit, figure) => quantile(results.map((result) => result[visit][figure]), 0.5);
  const cells = (visit) => [`${(median(visit, "bytes") / 1e6).toFixed(3)} MB`, `${median(visit, "seconds").toFixed(2)} s`];
  printRow(name, ...cells("first"), ...cells("second"));
  return median("first", "bytes");
}

const { values, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: "string", default: "3" }, megabits: { type: "string", default: "1.6" }, help: { type: "boolean" } },
});
const [runs, megabits] = [Number(values.runs), Number(values.megabits)];
const arePages = [1, 2].includes(folders.length) && folders.every((folder) => fs.existsSync(path.join(folder, "index.html")));
if (values.help || !arePages || !(runs >= 1 && megabits > 0)) {
  console.error(USAGE);
  process.exit(values.help ? 0 : 2);
}

const hosts = await Promise.all(folders.map((folder) => startSlowHost(folder, { megabits, roundTripMs: ROUND_TRIP_MS })));
const [game, bare] = hosts;
console.log(`| At ${megabits} Mbit/s, median of ${runs} | First visit | Time | Second visit | Time |\n|---|---|---|---|---|`);
// Chinese has the most to fetch before the title.
const bytes = Math.max(await printVisits("minesweeper", game, runs), await printVisits("In Chinese", game, runs, "zh-CN"));
if (bare) await printVisits("Bare Bevy", bare, runs);

game.link = { megabits: 1000, roundTripMs: 0 };
const { work, gaps } = await inNewProfile((page) => measureFrames(page, game, SLOWDOWN));
console.log(`\n| Expert, CPU slowed ${SLOWDOWN} times | Frames | Median | 95th percentile | Longest |\n|---|---|---|---|---|`);
for (const [name, times] of [["The game's work in a frame", work], ["From one frame to the next", gaps]]) {
  printRow(name, times.length, ...[0.5, 0.95, 1].map((share) => `${quantile(times, share).toFixed(1)} ms`));
}
for (const host of hosts) host.close();

if (bytes > MOST_BYTES) {
  console.error(`FAILED: a first visit takes over ${MOST_BYTES / 1e6} MB`);
  process.exitCode = 1;
}
