import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, openPage } from "./support/browser.js";
import { publishNextBuild } from "./support/builds.js";
import { Game } from "./support/game.js";
import { startSite } from "./support/site.js";

const QUERY = "level=beginner";

test("after a first visit", async (t) => {
  const site = await startSite(t);
  const page = await openPage(t, DESKTOP);
  const game = new Game(page, site);
  const background = () => page.locator('meta[name="theme-color"]').getAttribute("content");
  const script = () => page.locator("script[src]").getAttribute("src");
  const paint = (colour) => site.write("assets/config.ron", `(themes: {"dark": (background: "${colour}")})`);
  paint("#203050");
  await game.load(QUERY);
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  await t.test("the page can be installed", async () => {
    const devtools = await page.context().newCDPSession(page);
    assert.deepEqual((await devtools.send("Page.getAppManifest")).errors, []);
    assert.deepEqual((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  });

  async function loadOffline() {
    site.reachable = false;
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.clearBrowserCache");
    await game.load(QUERY).finally(() => (site.reachable = true));
  }

  await t.test("it starts offline, with its config", async () => {
    await loadOffline();
    assert.equal(await background(), "#203050");
  });

  await t.test("an edited config rethemes it", async () => {
    paint("#802060");
    await game.load(QUERY);
    assert.equal(await background(), "#802060");
  });

  await t.test("a new build replaces the old, online and offline", async () => {
    const old = publishNextBuild(site);
    await game.load(QUERY);
    assert.equal(await script(), "app-next/main.js");
    await game.until("the old build to be dropped", async () => {
      const names = await page.evaluate(() => caches.keys());
      return !names.some((name) => name.includes(old));
    });
    await loadOffline();
    assert.equal(await script(), "app-next/main.js");
  });
});
