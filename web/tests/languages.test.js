// What the real game fetches on demand, and the text that it gives a screen reader.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { PHONE, openPage } from "./support/browser.js";
import { codeFolder } from "./support/builds.js";
import { Game } from "./support/game.js";
import { startSite } from "./support/site.js";

test("a Chinese visitor", async (t) => {
  const [site, page] = [await startSite(t), await openPage(t, { ...PHONE, locale: "zh-CN" })];
  const game = new Game(page, site);
  const lines = () => page.locator("#page-text > *").allTextContents();
  const read = (pattern) => game.until(`the text ${pattern}`, async () => pattern.test((await lines()).join("\n")));
  const fetched = () => site.requests.filter((name) => /\/(messages|fonts)\//.test(name)).map((name) => name.split("/").at(-1));

  await t.test("gets the title in Chinese, and no other language's files", async () => {
    await game.reopen(() => page.goto(site.url));
    await read(/^扫雷\n初级[^]*中级[^]*高级/);
    assert.deepEqual([...new Set(fetched())].sort(), ["zh-bold.otf", "zh-regular.otf", "zh.ftl"]);
    assert.equal(await page.locator("html").getAttribute("lang"), "zh");
    game.assertClean();
  });

  await t.test("plays offline in Chinese", async () => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.reachable = false;
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await game.load("level=beginner").finally(() => (site.reachable = true));
    await read(/初级/);
  });

  await t.test("gets English and the cause if a language cannot be had", async () => {
    fs.rmSync(site.file(`${codeFolder(site)}/data/fonts/ja-bold.otf`));
    await game.reopen(() => page.goto(`${site.url}?lang=ja`));
    await read(/could not be downloaded[^]*ja-bold.otf.*404/);
    assert.equal(await page.locator("html").getAttribute("lang"), "en");
  });

  await t.test("a page's text is there beside its controls, and the covered page's is not", async () => {
    await page.keyboard.press("F1");
    await read(/^Controls$/m);
    assert.ok((await lines()).some((line) => line.length > 60), "no sentence of the help");
    assert.ok(!(await lines()).some((line) => line.startsWith("Intermediate")));
  });
});

test("a board of the path says why it cannot be had, and opens once it can", async (t) => {
  const [site, page] = [await startSite(t), await openPage(t, PHONE)];
  const [game, file] = [new Game(page, site), `${codeFolder(site)}/data/path-boards.ron`];
  const boards = site.read(file);
  const chooseNext = () => page.keyboard.press("Escape").then(() => game.choose("Next"));
  fs.rmSync(site.file(file));
  await game.reopen(() => page.goto(`${site.url}?lang=en&log=debug`));
  await game.choose("Learn");
  await game.choose("2. The 1-1 pattern: done: 0 of 12, stars: 0");
  await chooseNext();
  await game.hear(/could not be downloaded[^]*path-boards.ron.*404/);
  site.write(file, boards);
  await game.choose("Next");
  await game.hear(/board 1 of 11/);
});
