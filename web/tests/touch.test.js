import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openPage } from "./support/browser.js";
import { fingersOn } from "./support/fingers.js";
import { COMB, Game } from "./support/game.js";
import { startSite } from "./support/site.js";

test("taps, a long press and a chord win on a phone", async (t) => {
  const site = await startSite(t);
  const game = new Game(await openPage(t, PHONE), site);
  site.write("comb.txt", COMB);
  await game.load("board=comb.txt");
  const { x, cell } = game.placement;
  assert.ok(x >= 0 && x + 9 * cell <= 360 && cell >= 32, `the board should fill the width: x=${x} cell=${cell}`);

  const fingers = await fingersOn(game);
  await fingers.tap(game.centre(9, 1));
  for (const column of [4, 6, 8]) await fingers.tap(game.centre(1, column));
  await fingers.hold(game.centre(1, 1), 600);
  assert.equal(game.outcome, undefined);
  await fingers.tap(game.centre(2, 1));
  await game.assertWon();
  game.assertClean();
});

test("a drag and a pinch move the board and open nothing", async (t) => {
  const site = await startSite(t);
  const game = new Game(await openPage(t, PHONE), site);
  // Expert's size with one safe cell, so that opening any cell would end the game.
  await game.load("width=30&height=16&mines=479&first-click=any");
  const fingers = await fingersOn(game);

  const first = game.placement;
  await fingers.slide([{ x: 150, y: 340 }, { x: 100, y: 340 }], [{ x: 210, y: 340 }, { x: 260, y: 340 }]);
  await game.until("the pinch to zoom", () => game.placement.cell > first.cell);

  const zoomed = game.placement;
  await fingers.slide([{ x: 260, y: 340 }, { x: 140, y: 340 }]);
  await game.until("the board to follow the finger", () => Math.abs(game.placement.x - (zoomed.x - 120)) <= 2);
  assert.equal(game.placement.cell, zoomed.cell);
  assert.equal(game.outcome, undefined);

  await fingers.tap({ x: 140, y: 340 });
  await game.until("a tap on the same spot to end the game", () => game.outcome);
  game.assertClean();
});
