// What goes wrong around the game: a crash, a late event, a stray paste, a reload, a bad config.
// The game is slow to start, so tests share a page where they can.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, PHONE, openPage } from "./support/browser.js";
import { COMB, Game } from "./support/game.js";
import { startSite } from "./support/site.js";

const FIELD = [9, 1];
const GAPS = [2, 4, 6, 8].map((column) => [1, column]);
/** The comb, to be started at `FIELD`. */
const COMB_CODE = "1144gp80048hkra65n";
const LONG_PRESS_MS = 700;
/** The least that WebGL2 promises. */
const TEXTURE_LIMIT = 2048;

/** No key presses it and no log places it: it is above the board's right corner. */
function spadeButton(game) {
  const { x, y, cell } = game.placement;
  return { x: x + 9 * cell - 26, y: y - 33 };
}

async function sameBoardAgain(game) {
  game.log.length = 0;
  await game.page.keyboard.press("F3");
  await game.until("the same board", () => game.placement);
  await game.settle();
}

async function openComb(t, device) {
  const site = await startSite(t);
  site.write("comb.txt", COMB);
  return new Game(await openPage(t, device), site);
}

/** Mouse and pen events with what Playwright cannot give them. */
async function pointerOn(game) {
  const devtools = await game.page.context().newCDPSession(game.page);
  const send = (type, point, more) => devtools.send("Input.dispatchMouseEvent", { type, ...point, ...more });
  const down = (point, more) =>
    Promise.all([
      send("mouseMoved", point, more),
      send("mousePressed", point, { button: "left", buttons: 1, clickCount: 1, ...more }),
    ]);
  const up = (point, more) => send("mouseReleased", point, { button: "left", clickCount: 1, ...more });
  return { down, up, click: (point, more) => Promise.all([down(point, more), up(point, more)]) };
}

/** Lowers the limit for the canvases that match `selector`. */
function limitTextures(page, selector) {
  return page.addInitScript(
    ([selector, limit]) => {
      const { getParameter, MAX_TEXTURE_SIZE } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.getParameter = function (name) {
        return name === MAX_TEXTURE_SIZE && this.canvas.matches(selector) ? limit : getParameter.call(this, name);
      };
    },
    [selector, TEXTURE_LIMIT],
  );
}

test("on a phone with a pen", async (t) => {
  const game = await openComb(t, { ...PHONE, deviceScaleFactor: 3 });
  const { page } = game;
  await limitTextures(page, "canvas");
  await game.load("board=comb.txt");
  const pointer = await pointerOn(game);
  const pen = { pointerType: "pen" };
  const tap = (point) => pointer.click(point, pen);
  const hold = async (point) => {
    const timestamp = Date.now() / 1000;
    await pointer.down(point, { ...pen, timestamp });
    await sleep(LONG_PRESS_MS);
    await pointer.up(point, { ...pen, timestamp: timestamp + LONG_PRESS_MS / 1000 });
  };

  await t.test("a tap opens and a long press flags", async () => {
    await tap(game.centre(...FIELD));
    await game.hear(/cells opened/);
    await hold(game.centre(1, 1));
    await game.hear(/Row 1, column 1: flag/);
  });

  await t.test("in flag mode a tap flags and a long press opens", async () => {
    await tap(spadeButton(game));
    await tap(game.centre(1, 3));
    await game.hear(/Row 1, column 3: flag/);
    for (const cell of GAPS) await hold(game.centre(...cell));
    await game.assertWon();
  });

  await t.test("the game survives a rotation and a resize past the texture limit", async () => {
    await sameBoardAgain(game);
    await hold(game.centre(...FIELD));
    for (const [width, height, column] of [[900, 360, 5], [360, 900, 7], [400, 640, 9]]) {
      game.log.length = 0;
      await page.setViewportSize({ width, height });
      await game.until(`the board in ${width}x${height}`, () => game.placement);
      await game.settle();
      game.pixelRatio = await page.evaluate(() => devicePixelRatio);
      await tap(game.centre(1, column));
      await game.hear(new RegExp(`Row 1, column ${column}: flag`));
    }
    for (const cell of GAPS) await hold(game.centre(...cell));
    await game.assertWon();
    game.assertClean();
  });
});

test("on a desktop", async (t) => {
  const game = await openComb(t, DESKTOP);
  const { page, site } = game;
  // The page asks another canvas for the limit, and so does not keep the game within this one.
  await limitTextures(page, "#game");
  await game.load("board=comb.txt");
  const problem = () => page.getByRole("alert").innerText();
  const muted = () => page.evaluate(() => localStorage.getItem("minesweeper/settings/muted"));
  const toggleMute = async () => {
    const before = await muted();
    await page.keyboard.press("m");
    await game.until("the setting to be stored", async () => (await muted()) !== before);
  };

  await t.test("the clock goes by when each click happened, not by when it arrived", async () => {
    const SECONDS = 5;
    const pointer = await pointerOn(game);
    const start = Date.now() / 1000;
    await sleep(1000 * SECONDS);
    await Promise.all([
      pointer.click(game.centre(...FIELD), { timestamp: start }),
      ...GAPS.map((cell) => pointer.click(game.centre(...cell), { timestamp: start + SECONDS })),
    ]);
    const [, time] = await game.hear(/You won\D*(\d[\d.]*) s/);
    assert.equal(Math.round(Number(time)), SECONDS);
  });

  await t.test("a middle-click chord raises no clipboard notice", async () => {
    await sameBoardAgain(game);
    await game.click(...FIELD);
    await game.click(1, 1, "right");
    await game.hear(/Row 1, column 1: flag/);
    // A browser that pastes whatever the page cancels.
    await page.evaluate(() => {
      const paste = () => document.dispatchEvent(new ClipboardEvent("paste", { clipboardData: new DataTransfer() }));
      addEventListener("mouseup", ({ button }) => button === 1 && paste());
    });
    await game.click(2, 1, "middle");
    await game.hear(/Row 2, column 1: 1\. 1 cell opened/);
    await game.settle();
    assert.doesNotMatch(String(await game.spoken()), /clipboard/);

    await page.keyboard.press("Control+V");
    await game.hear(/The clipboard holds no text/);
    game.assertClean();
  });

  await t.test("a panic shows its message and Reload", async () => {
    await toggleMute();
    await page.evaluate(() => void (globalThis.minesweeperHost.hiddenMillis = () => Infinity));
    await page.keyboard.press("ArrowUp");
    assert.match(await problem(), /panicked at[^]*Duration/);
    site.write("assets/config.ron", "(rules: (click_chords: maybe))");
    await game.reopen(() => page.getByRole("button", { name: "Reload" }).click());
  });

  await t.test("settings are used and kept while the site's config has a mistake", async () => {
    await game.hear(/The config has a mistake, so the built-in one is in use/);
    assert.match(await muted(), /"value":true/);
    // This turns the sound back on only if the stored choice is in force.
    await toggleMute();
    assert.match(await muted(), /"value":false/);
  });

  await t.test("a render error shows its message and Reload", async () => {
    await page.setViewportSize({ width: TEXTURE_LIMIT + 100, height: 300 });
    assert.match(await problem(), /Validation[^]*2048/);
    assert.equal(await page.getByRole("button", { name: "Reload" }).isVisible(), true);
  });
});

test("a link resumes its unfinished game, aid mark included", async (t) => {
  const game = await openComb(t, DESKTOP);
  const { page, site } = game;
  site.write("before.html", "<link rel=icon href=data:,>");
  await page.goto(`${site.url}before.html`);
  await game.load(`code=${COMB_CODE}`);
  const saved = () => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
  /** On a board that had started afresh, this would open the start cell. */
  const openGap = async (column) => {
    await game.until("the board", () => game.placement);
    await game.click(1, column);
    await game.hear(new RegExp(`Row 1, column ${column}: 2`));
    // The clock changes the save once a second, so the second change holds the move.
    for (let changes = 0; changes < 2 && column < 8; changes++) {
      const before = await saved();
      await game.until("a save", async () => (await saved()) !== before);
    }
  };
  await game.click(...FIELD);
  await page.keyboard.press("p");
  await page.keyboard.press("p");
  await openGap(2);

  await t.test("after a reload", async () => {
    await game.reopen(() => page.reload());
    await openGap(4);
  });

  await t.test("after Back and Forward", async () => {
    await page.goBack();
    await page.waitForFunction(() => history.state === null);
    await game.settle();
    await page.goBack();
    assert.equal(page.url(), `${site.url}before.html`);
    await game.reopen(() => page.goForward());
    // The first Back paused the game, and that is where the player comes back to.
    await page.keyboard.press("Escape");
    await game.settle();
    await openGap(6);
    await openGap(8);
    await game.hear(/You won.*aided/);
    game.assertClean();
  });
});
