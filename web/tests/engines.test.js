import assert from "node:assert/strict";
import { test } from "node:test";
import { DrivenGame } from "./support/driven-game.js";
import { COMB } from "./support/game.js";
import { startSite } from "./support/site.js";
import { FIREFOX, WEBKIT, openSession } from "./support/webdriver.js";

const F3 = "\uE033";

for (const [name, browser] of Object.entries({ Firefox: FIREFOX, WebKit: WEBKIT })) {
  test(`a flag and a chord win in ${name}, and a key starts again`, async (t) => {
    const site = await startSite(t);
    const game = new DrivenGame(await openSession(t, browser), site);
    site.write("comb.txt", COMB);
    await game.load("board=comb.txt");

    await game.click(9, 1);
    for (const column of [4, 6, 8]) await game.click(1, column);
    await game.click(1, 1, "right");
    await game.click(2, 1);
    await game.assertWon();

    await game.page.press(F3);
    await game.until("a second game", () => game.log.filter((line) => line.includes("state=Playing")).length === 2);
    assert.deepEqual(game.errors, []);
  });
}
