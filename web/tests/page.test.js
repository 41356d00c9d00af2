// The page by itself. These tests never start the game, so they are quick.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, openPage } from "./support/browser.js";
import { started, useStandIn } from "./support/builds.js";
import { startSite } from "./support/site.js";

test("a browser without WebGL2 is told so", async (t) => {
  const site = await startSite(t);
  const page = await openPage(t, DESKTOP, ["--disable-webgl2"]);
  await page.goto(site.url);
  assert.match(await page.getByRole("alert").innerText(), /needs WebGL2/);
});

test("the page speaks the browser's language, unless the address names another", async (t) => {
  const site = await startSite(t);
  const page = await openPage(t, { ...DESKTOP, locale: "uk-UA" }, ["--disable-webgl2"]);
  await page.goto(site.url);
  assert.match(await page.getByRole("alert").innerText(), /потрібен WebGL2/);
  await page.goto(`${site.url}?lang=pl`);
  assert.match(await page.getByRole("alert").innerText(), /wymaga WebGL2/);
});

test("without the game", async (t) => {
  const site = await startSite(t);
  const page = await openPage(t, DESKTOP);
  useStandIn(site);
  await page.goto(site.url);
  await started(page);

  const fetchBytes = (path) =>
    page.evaluate((path) => globalThis.minesweeperHost.fetchBytes(path).then((bytes) => bytes && [...bytes]), path);

  await t.test("a file is its bytes, or null if it is missing", async () => {
    site.write("board.txt", "*.");
    assert.deepEqual(await fetchBytes("board.txt"), [42, 46]);
    assert.equal(await fetchBytes("missing.txt"), null);
  });

  await t.test("a web page, a huge file and another site are refused", async () => {
    site.write("huge.png", Buffer.alloc(32 * 2 ** 20 + 1));
    await assert.rejects(fetchBytes("index.html"), /a web page/);
    await assert.rejects(fetchBytes("huge.png"), /over 32 MB/);
    const other = await startSite(t);
    await assert.rejects(fetchBytes(`${other.url}assets/config.ron`), /another site/);
  });

  await t.test("a notch and a pinch zoom, and a touchpad's scroll does not", async () => {
    const zooms = (wheel) =>
      page.evaluate((wheel) => {
        document.querySelector("#game").dispatchEvent(new WheelEvent("wheel", wheel));
        return globalThis.minesweeperHost.wheelZooms();
      }, wheel);
    assert.equal(await zooms({ deltaY: 100, wheelDeltaY: -120 }), true);
    assert.equal(await zooms({ deltaY: 40, wheelDeltaY: -120 }), false);
    assert.equal(await zooms({ deltaY: 3, ctrlKey: true }), true);
  });

  await t.test("hidden time counts a spell in progress, and stops with it", async () => {
    const [during, after, later] = await page.evaluate(async () => {
      const spend = async (hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
        await new Promise((resolve) => setTimeout(resolve, 60));
        return globalThis.minesweeperHost.hiddenMillis();
      };
      return [await spend(true), await spend(false), await spend(false)];
    });
    assert.ok(during >= 50 && after >= during, `${during} ms, then ${after} ms`);
    assert.equal(later, after);
  });

  await t.test("a screen's text can be browsed, is not announced, and replaces the last", async () => {
    const describe = (lines) => page.evaluate((lines) => globalThis.minesweeperHost.describePage(lines), lines);
    await describe(["Settings"]);
    await describe(["Statistics", "<b>Won</b> 3"]);
    const region = page.getByRole("region", { name: "Minesweeper" });
    assert.deepEqual(await region.getByRole("paragraph").allTextContents(), ["Statistics", "<b>Won</b> 3"]);
    assert.equal(await region.evaluate((it) => it.closest("[aria-live], [inert]")), null);
    assert.equal((await region.boundingBox()).width, 1);
  });
});
