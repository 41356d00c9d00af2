// The choice of a level while the game loads.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, openPage } from "./support/browser.js";
import { started, useStandIn } from "./support/builds.js";
import { COMB, Game } from "./support/game.js";
import { startSite } from "./support/site.js";

test("the loading screen", async (t) => {
  const [site, page] = [await startSite(t), await openPage(t, { ...DESKTOP, serviceWorkers: "block" })];
  useStandIn(site);
  site.cacheControl = "no-store";
  const level = (name) => page.getByRole("button", { name });
  /** Returns the query that the game gets. */
  async function whileLoading(navigate, act) {
    const release = site.hold("game.bin", 0.5);
    await navigate();
    await page.getByText(/ 50%/).waitFor();
    await act();
    release();
    return (await started(page)).query;
  }
  const open = (query) => () => page.goto(site.url + query);
  const offersNone = async () => assert.equal(await page.getByRole("button").count(), 0);

  await t.test("hands the last choice to the game, and keeps it out of the address", async () => {
    const query = await whileLoading(open("?theme=light"), async () => {
      await level("Beginner").click();
      await level("Expert 30 × 16 · 99 mines").click();
      assert.match(await page.getByRole("button", { pressed: true }).innerText(), /Expert/);
      assert.match(await page.getByRole("status").innerText(), /^Expert starts/);
    });
    assert.equal(query, "?theme=light&level=expert");
    assert.equal(page.url(), `${site.url}?theme=light`);
  });

  await t.test("takes keys, and then leaves them to the game", async () => {
    const query = await whileLoading(open(""), async () => {
      for (const key of ["Tab", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    });
    assert.equal(query, "?level=intermediate");
    assert.equal(await page.evaluate(() => document.activeElement.id), "game");
  });

  await t.test("takes no choice that would come too late", async () => {
    assert.equal(await whileLoading(open(""), () => {}), "");
    assert.equal(await page.locator("#levels :enabled").count(), 0);
  });

  await t.test("offers none where a link or a bookmark decides", async () => {
    for (const query of ["?level=expert", "?code=AB", "?position=AB", "?board=a.txt", "?width=9&height=9&mines=9"]) {
      assert.equal(await whileLoading(open(query), offersNone), query);
    }
    await whileLoading(open(""), () => page.evaluate(() => globalThis.minesweeperHost.keepBookmark("[]")));
    await whileLoading(() => page.reload(), offersNone);
  });

  await t.test("speaks the language of the game's setting, and fits a small phone", async () => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.evaluate(() => localStorage.setItem("minesweeper/settings/language", '1 {"value":"pl","over":"auto"} 0'));
    await whileLoading(open(""), async () => {
      await level("Początkujący 9 × 9 · 10 min").click();
      const overflow = await page.locator("#loading").evaluate((it) => it.scrollHeight - it.clientHeight + it.scrollWidth - it.clientWidth);
      assert.equal(overflow, 0);
    });
  });
});

test("a chosen level starts in the game, and the saved game stays", async (t) => {
  const [site, page] = [await startSite(t), await openPage(t, { ...DESKTOP, serviceWorkers: "block" })];
  const game = new Game(page, site);
  const saved = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/saved/")));
  site.cacheControl = "no-store";
  site.write("comb.txt", COMB);
  await game.load("board=comb.txt");
  await game.click(9, 1);
  await game.until("a saved game", async () => (await saved()).length === 1);
  const [first] = await saved();

  const release = site.hold("game.bin");
  await game.reopen(async () => {
    await page.goto(`${site.url}?log=debug`);
    await page.getByRole("button", { name: "Expert" }).click();
    release();
  });
  await game.until("the board", () => game.placement);
  await game.settle();
  await game.click(2, 12);
  await game.until("a second saved game", async () => (await saved()).length === 2);
  assert.ok((await saved()).includes(first));
  assert.equal(page.url(), `${site.url}?log=debug`);
});
