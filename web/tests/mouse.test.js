import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { DESKTOP, openPage } from "./support/browser.js";
import { COMB, Game } from "./support/game.js";
import { startSite } from "./support/site.js";

test("on a desktop", async (t) => {
  const site = await startSite(t);
  const page = await openPage(t, DESKTOP);
  const game = new Game(page, site);
  site.write("comb.txt", COMB);
  // Or the left button would chord by itself.
  site.write("assets/config.ron", "(rules: (click_chords: false))");
  await game.load("board=comb.txt");
  await page.evaluate(() => {
    globalThis.cancelled = {};
    for (const type of ["keydown", "contextmenu"]) {
      addEventListener(type, (event) => (globalThis.cancelled[event.key ?? type] = event.defaultPrevented));
    }
  });
  const cancelled = (name) => page.evaluate((name) => globalThis.cancelled[name], name);

  await t.test("a flag and a two-button chord win, with no context menu", async () => {
    await game.click(9, 1);
    for (const column of [4, 6, 8]) await game.click(1, column);
    await game.click(1, 1, "right");
    const { x, y } = game.centre(2, 1);
    await page.mouse.move(x, y);
    await page.mouse.down({ button: "left" });
    await page.mouse.down({ button: "right" });
    await page.mouse.up({ button: "left" });
    await page.mouse.up({ button: "right" });
    await game.assertWon();
    assert.equal(await cancelled("contextmenu"), true);
  });

  await t.test("the live region tells the ending", async () => {
    const spoken = () => page.locator("[aria-live]").allTextContents();
    await game.until("the announcement", async () => /You won/.test(await spoken()));
  });

  await t.test("the game gets its keys and the browser keeps its own", async () => {
    game.log.length = 0;
    for (const key of ["F3", "F5", "F12", "Control+ArrowUp", "ArrowDown"]) await page.keyboard.press(key);
    await game.until("F3 to restart", () => game.placement);
    const seen = await Promise.all(["F3", "F5", "F12", "ArrowUp", "ArrowDown"].map(cancelled));
    assert.deepEqual(seen, [true, false, false, false, true]);
  });

  await t.test("the board follows the window", async () => {
    const width = DESKTOP.viewport.width + 200;
    await page.setViewportSize({ width, height: width });
    // A window that is wider than high would have a panel beside the board.
    await game.until("the board to be centred again", () => game.centre(5, 5).x === width / 2);
  });

  await t.test("nothing logs an error or leaves the site", () => game.assertClean());
});

test("a seed gives the same board as on native", async (t) => {
  const binary = process.env.MINESWEEPER_BINARY;
  assert.ok(binary, "set MINESWEEPER_BINARY to the absolute path of a native build");
  const board = execFileSync(binary, "generate 9 9 10 --start 5,5 --seed 7".split(" "), { encoding: "utf8" });

  const site = await startSite(t);
  const game = new Game(await openPage(t, DESKTOP), site);
  await game.load("level=beginner&seed=7");
  await game.click(5, 5);
  for (const [row, line] of board.trim().split("\n").entries()) {
    for (const [column, cell] of [...line].entries()) {
      if (cell === "." && !game.outcome) await game.click(row + 1, column + 1);
    }
  }
  await game.assertWon();
  game.assertClean();
});
