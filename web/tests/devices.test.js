// What other devices, and the apps that pass links on, do to the game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, PHONE, openPage } from "./support/browser.js";
import { COMB, Game } from "./support/game.js";
import { startSite } from "./support/site.js";

/** Longer than the game ignores input on what has just appeared. */
const ECHO_MS = 1000;
const TAP_MS = 60;
const FIELD = [9, 1];
const GAPS = [2, 4, 6, 8].map((column) => [1, column]);

async function openComb(t, device) {
  const site = await startSite(t);
  site.write("comb.txt", COMB);
  return new Game(await openPage(t, device), site);
}

async function calm(game) {
  await game.settle();
  await sleep(ECHO_MS);
}

/** Runs in the page. Throttling alone would often put a tap's two events in one frame. */
function stallTheFrameOfATouch() {
  const { prototype } = WebGL2RenderingContext;
  const { bindFramebuffer } = prototype;
  function stall(...args) {
    prototype.bindFramebuffer = bindFramebuffer;
    console.log("stalled");
    for (const end = performance.now() + 1500; performance.now() < end; );
    bindFramebuffer.apply(this, args);
  }
  addEventListener("pointerdown", () => (prototype.bindFramebuffer = stall), { capture: true, once: true });
}

test("the game starts at a pixel ratio of 3.5 with textures of at most 4096", async (t) => {
  const game = await openComb(t, { ...PHONE, deviceScaleFactor: 3.5 });
  await game.page.addInitScript(() => {
    const { getParameter, MAX_TEXTURE_SIZE } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === MAX_TEXTURE_SIZE ? 4096 : getParameter.call(this, name);
    };
  });
  await game.load("board=comb.txt");
  const { x, cell } = game.placement;
  assert.ok(x >= 0 && x + 9 * cell <= 360 && cell >= 32, `the board should fill the width: x=${x} cell=${cell}`);
  game.assertClean();
});

test("a 60 ms tap opens its cell on a phone whose frames outlast a long press", async (t) => {
  const game = await openComb(t, PHONE);
  // One safe cell, so that opening any cell ends the game.
  await game.load("width=9&height=9&mines=80&first-click=any");
  await calm(game);
  const devtools = await game.page.context().newCDPSession(game.page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await game.page.evaluate(stallTheFrameOfATouch);

  const send = (type, touchPoints, at) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: at / 1000 });
  const stalled = game.page.waitForEvent("console", (message) => message.text() === "stalled");
  const touched = Date.now();
  await Promise.all([
    send("touchStart", [game.centre(5, 5)], touched),
    stalled.then(() => send("touchEnd", [], touched + TAP_MS)),
  ]);
  await game.until("the tap to end the game", () => game.outcome);
  game.assertClean();
});

test("a link with a tracking parameter plays", async (t) => {
  const game = await openComb(t, DESKTOP);
  await game.load("board=comb.txt&igsh=abc");
  for (const cell of [FIELD, ...GAPS]) await game.click(...cell);
  await game.assertWon();
  game.assertClean();
});

test("on a laptop", async (t) => {
  const game = await openComb(t, DESKTOP);
  const { page, site } = game;
  site.write("before.html", "<link rel=icon href=data:,>");
  await page.goto(`${site.url}before.html`);
  await game.load("board=comb.txt");
  const hasLeft = () => page.url().endsWith("before.html");

  const press = async (key) => {
    await page.keyboard.press(key);
    await calm(game);
  };
  const back = async () => {
    await page.goBack({ waitUntil: "commit" });
    if (!hasLeft()) await calm(game);
  };
  const startAgain = async () => {
    // Only the board's place still holds.
    game.log = game.log.filter((line) => line.includes("board x="));
    await press("F3");
    await game.click(...FIELD);
    await game.settle();
  };
  /** Wins only if no menu is in the way. */
  const finish = async () => {
    for (const cell of GAPS) await game.click(...cell);
    await game.assertWon();
  };

  await t.test("Ctrl+click flags", async () => {
    for (const cell of [FIELD, ...GAPS.slice(1)]) await game.click(...cell);
    await page.keyboard.down("Control");
    await game.click(1, 1);
    await page.keyboard.up("Control");
    // The chord needs the flag.
    await game.click(2, 1);
    await game.assertWon();
  });

  await t.test("Back pauses the game", async () => {
    await startAgain();
    await back();
    assert.equal(hasLeft(), false);
    // This resumes a paused game, and would pause any other.
    await press("Escape");
    await finish();
  });

  await t.test("Back closes a menu", async () => {
    await startAgain();
    await press("F1");
    await back();
    assert.equal(hasLeft(), false);
    await finish();
    game.assertClean();
  });

  await t.test("Back leaves in the end", async () => {
    await startAgain();
    for (let presses = 0; presses < 4 && !hasLeft(); presses++) await back();
    assert.equal(hasLeft(), true);
  });
});
