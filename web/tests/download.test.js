// The way of the game from the host to the page, with a stand-in for it.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { DESKTOP, openPage } from "./support/browser.js";
import { STAND_IN_BYTES, codeFolder, started, useStandIn } from "./support/builds.js";
import { startSite } from "./support/site.js";
import { until } from "./support/until.js";

test("the download", async (t) => {
  const [site, page] = [await startSite(t), await openPage(t, DESKTOP)];
  const code = codeFolder(site);
  const asked = (name) => site.requests.filter((request) => request === `${code}/${name}`).length;
  useStandIn(site);
  site.cacheControl = "no-store";

  for (const [fault, damage, words] of [
    ["missing", fs.rmSync, /404/],
    ["cut short", (file) => fs.truncateSync(file, 100), /cut short/],
    ["damaged", (file) => fs.writeFileSync(file, fs.readFileSync(file).fill(0x11, 5000, 5001)), /not be unpacked/],
  ]) {
    await t.test(`is explained if the game is ${fault}`, async (t) => {
      const file = site.file(`${code}/game.bin`);
      const whole = fs.readFileSync(file);
      t.after(() => fs.writeFileSync(file, whole));
      damage(file);
      await page.goto(site.url);
      const text = await page.getByRole("alert").innerText();
      assert.match(text, /could not be loaded/);
      assert.match(text, words);
    });
  }

  await t.test("begins before any script has arrived, and shows the share that has come", async () => {
    site.requests.length = 0;
    const [releaseScript, releaseGame] = [site.hold("main.js"), site.hold("game.bin", 0.25)];
    await page.goto(site.url, { waitUntil: "commit" });
    await until("the requests", () => ["game.bin", "minesweeper.js"].every(asked));
    releaseScript();
    await page.getByText("Loading 25%").waitFor();
    releaseGame();
    assert.equal((await started(page)).size, STAND_IN_BYTES);
  });

  await t.test("is made once, even where the browser may keep nothing", async () => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    assert.equal(asked("game.bin"), 1);
    assert.equal(fs.existsSync(site.file(`${code}/minesweeper_bg.wasm`)), false);
  });

  await t.test("is neither made nor unpacked on the second visit", async () => {
    await page.addInitScript(() => delete globalThis.TransformStream);
    await page.goto(site.url);
    assert.equal((await started(page)).size, STAND_IN_BYTES);
    assert.equal(asked("game.bin"), 1);
  });

  await t.test("leaves out the picture that a shared link shows", async () => {
    const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
    assert.equal(await tag("title"), "Minesweeper");
    assert.match(await tag("image"), /(^|\/)preview\.png$/);
    const picture = fs.readFileSync(site.file("preview.png"));
    assert.deepEqual([picture.readUInt32BE(16), picture.readUInt32BE(20)], [1200, 630]);
    assert.equal(site.requests.includes("preview.png"), false);
  });
});
