import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { DESKTOP, openPage } from "./support/browser.js";
import { COMB, Game } from "./support/game.js";
import { NEEDS_RELEASED, releasedSites } from "./support/released.js";
import { startSite } from "./support/site.js";
import { everythingStored, restoreSite } from "./support/stored.js";

test("saving and sharing", async (t) => {
  const site = await startSite(t);
  const page = await openPage(t, DESKTOP);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const game = new Game(page, site);
  const native = (...words) =>
    execFileSync(process.env.MINESWEEPER_BINARY, [...words, "--lang", "en", "--data-dir", site.file("data")], {
      encoding: "utf8",
    });
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    await game.settle();
  };
  const download = async (label) => {
    const [file] = await Promise.all([page.waitForEvent("download"), game.choose(label)]);
    await file.saveAs(site.file(file.suggestedFilename()));
    return site.file(file.suggestedFilename());
  };
  let replay, link;

  await t.test("a reload in mid-game comes back to the game", async () => {
    site.write("comb.txt", COMB);
    await game.load("board=comb.txt");
    await game.click(9, 1);
    await game.settle();
    game.log.length = 0;
    await page.reload();
    await page.locator("#loading").waitFor({ state: "hidden" });
    await game.until("the saved board", () => game.placement);
    await game.settle();
    for (const column of [2, 4, 6, 8]) await game.click(1, column);
    await game.assertWon();
  });

  await t.test("the replay is saved as a file that the desktop game reads", async () => {
    await press("Escape");
    await game.choose("Details and sharing");
    await game.choose("Copy link");
    link = await page.evaluate(() => navigator.clipboard.readText());
    replay = await download("EVF");
    assert.equal(JSON.parse(native("analyze", replay, "--json")).won, true);
  });

  await t.test("a backup goes to the desktop game, and back without a duplicate", async () => {
    await press("Escape");
    await game.choose("Statistics");
    native("import", await download("Export"));
    native("export", site.file("back.msbackup"));
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.choose("Import")]);
    await chooser.setFiles(site.file("back.msbackup"));
    await game.settle();
    native("import", await download("Export"));
    const games = native("stats", "--json").trim().split("\n");
    assert.deepEqual(
      games.map((line) => JSON.parse(line).won),
      [true],
    );
  });

  await t.test("a dropped replay plays to its end", async () => {
    game.log.length = 0;
    await page.evaluate((bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "game.EVF"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, Array.from(fs.readFileSync(replay)));
    await game.assertWon();
  });

  await t.test("the copied link deals the same board", async () => {
    assert.ok(link.startsWith(`${site.url}?code=`), link);
    await game.load(new URL(link).search.slice(1));
    await game.click(9, 1);
    for (const column of [2, 4, 6, 8]) await game.click(1, column);
    await game.assertWon();
    game.assertClean();
  });
});

test("what each release stored opens whole", NEEDS_RELEASED, async (t) => {
  for (const { local: items, database } of releasedSites()) {
    const [site, page] = [await startSite(t), await openPage(t, DESKTOP)];
    const game = new Game(page, site);
    site.write("before.html", "<link rel=icon href=data:,>");
    await page.goto(`${site.url}before.html`);
    await page.evaluate(restoreSite, { local: items, database });
    await game.reopen(() => page.goto(`${site.url}?log=debug`));
    await game.settle();

    // Whatever the game cannot read, it moves to a key of another name.
    assert.deepEqual(await page.evaluate(everythingStored), { ...items, ...database });
    assert.ok(await page.evaluate(() => Object.keys(localStorage).every((key) => !key.includes("/replays/"))));

    // Continue saves the released game again, where a new game would get a key of its own.
    const saved = Object.keys(items).find((key) => key.includes("/saved/"));
    await page.keyboard.press("Enter");
    await game.until("the saved board", () => game.placement);
    await game.settle();
    await game.click(9, 9, "right");
    await page.waitForFunction(([key, before]) => localStorage.getItem(key) !== before, [saved, items[saved]]);
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/saved/"))), [saved]);

    // The game itself reads the replay, to put it in a backup.
    await page.keyboard.press("Escape");
    await game.settle();
    await game.choose("Statistics");
    const [backup] = await Promise.all([page.waitForEvent("download"), game.choose("Export")]);
    const [, replay] = Object.entries({ ...items, ...database }).find(([key]) => key.includes("/replays/"));
    assert.ok(fs.readFileSync(await backup.path(), "utf8").includes(`replay ${replay}`));
    game.assertClean();
  }
});
