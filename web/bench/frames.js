// Frame times during play on a board of Expert's size and mines.

import { setTimeout as sleep } from "node:timers/promises";
import { Game } from "../tests/support/game.js";

const [WIDTH, HEIGHT, MINES] = [30, 16, 99];
const MOVES = 60;
const MOVE_MS = 300;
/** Shorter calls into the game only queue an event. */
const LEAST_FRAME_MS = 1;

/** The same on every run. */
function layMines() {
  const mines = new Set();
  for (let state = 7; mines.size < MINES; ) mines.add((state = (state * 48271) % 2147483647) % (WIDTH * HEIGHT));
  return mines;
}

/** Runs in the page. */
function recordGaps() {
  const gaps = (globalThis.gaps = []);
  const note = (last) => requestAnimationFrame((now) => (last && gaps.push(now - last), note(now)));
  note();
}

/** Returns, in milliseconds, the game's work for each frame, and the gaps between the browser's frames. */
export async function measureFrames(page, host, slowdown) {
  const [mines, game] = [layMines(), new Game(page, host)];
  const cells = Array.from({ length: WIDTH * HEIGHT }, (_, cell) => (mines.has(cell) ? "*" : ".") + ((cell + 1) % WIDTH ? "" : "\n"));
  host.add("expert.txt", cells.join(""));
  await game.load("board=expert.txt");
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  const devtools = await page.context().newCDPSession(page);
  const events = [];
  devtools.on("Tracing.dataCollected", ({ value }) => events.push(...value));
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await devtools.send("Tracing.start", { traceConfig: { includedCategories: ["devtools.timeline"] } });
  await page.evaluate(recordGaps);
  for (let move = 0; move < MOVES; move++) {
    const cell = (move * 77) % cells.length;
    await game.click(Math.floor(cell / WIDTH) + 1, (cell % WIDTH) + 1, mines.has(cell) ? "right" : "left");
    await sleep(MOVE_MS);
  }
  const gaps = await page.evaluate(() => globalThis.gaps);
  await Promise.all([new Promise((resolve) => devtools.once("Tracing.tracingComplete", resolve)), devtools.send("Tracing.end")]);

  const calls = events.filter(({ name, args }) => name === "FunctionCall" && args.data?.url?.endsWith("/minesweeper.js"));
  const work = calls.map(({ dur }) => dur / 1000).filter((time) => time >= LEAST_FRAME_MS);
  if (game.outcome || !work.length) throw new Error("the game was not played as planned");
  return { work, gaps };
}
