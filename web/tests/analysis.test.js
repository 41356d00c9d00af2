import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, openPage } from "./support/browser.js";
import { Game } from "./support/game.js";
import { startSite } from "./support/site.js";

test("a pasted position is edited, survives a reload, and opens from its link", async (t) => {
  const site = await startSite(t);
  const page = await openPage(t, DESKTOP);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const game = new Game(page, site);
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    await game.settle();
  };
  await game.reopen(() => page.goto(`${site.url}?log=debug`));
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "###\n121\n000");
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await game.hear(/Proved safe: 1\. Proved mines: 2/);
  await press("ArrowUp ArrowRight 2");
  await game.hear(/Proved safe: 0\. Proved mines: 2/);

  await game.reopen(() => page.reload());
  await game.hear(/Proved safe: 0\. Proved mines: 2/);

  await press("Escape Tab Tab Enter Tab Tab Tab Tab Tab Tab Tab Enter");
  await game.hear(/Copied/);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${site.url}?position=`), link);
  await page.evaluate(() => localStorage.clear());
  await game.load(new URL(link).search.slice(1));
  await game.hear(/Proved safe: 0\. Proved mines: 2/);
  game.assertClean();
});
