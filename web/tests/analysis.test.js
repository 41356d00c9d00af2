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

  await press("Escape");
  await game.choose("Position");
  await game.choose("Copy link");
  await game.hear(/Copied/);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${site.url}?position=`), link);
  await page.evaluate(() => localStorage.clear());
  await game.load(`${new URL(link).search.slice(1)}&lang=en`);
  await game.hear(/Proved safe: 0\. Proved mines: 2/);
  assert.equal(new URL(page.url()).search, "?lang=en&log=debug", "a link is used once");

  await press("Escape");
  await game.choose("Settings");
  await game.choose("Language: English");
  await game.until("the choice to replace the address's", () => !page.url().includes("lang="));
  await game.reopen(() => page.reload());
  await game.until("the settings, in Spanish", () => game.log.some((line) => line.includes("page=Settings")));
  assert.equal(await page.evaluate(() => document.documentElement.lang), "es");
  game.assertClean();
});

test("a screenshot is decoded by the browser and analysed, and a damaged one is refused", async (t) => {
  const site = await startSite(t);
  const page = await openPage(t, DESKTOP);
  const game = new Game(page, site);
  const paste = (bytes) =>
    page.evaluate((bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png"));
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, Array.from(bytes));
  await game.load("level=beginner&seed=3&theme=light&lang=en");
  await game.click(5, 5);
  await game.hear(/opened/i);
  await game.settle();
  await page.waitForTimeout(1500);
  const [first, last] = [game.centre(0, 0), game.centre(10, 10)];
  const picture = await page.screenshot({ clip: { ...first, width: last.x - first.x, height: last.y - first.y } });
  await paste(picture.subarray(0, 12));
  await game.hear(/damaged/);
  await paste(picture);
  await game.hear(/Proved safe: \d/);
  game.assertClean();
});
