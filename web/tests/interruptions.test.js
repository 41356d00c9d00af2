import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, openPage } from "./support/browser.js";
import { COMB, Game } from "./support/game.js";
import { startSite } from "./support/site.js";

const HOUR_MS = 3_600_000;

test("a game outlasts a hidden tab, a system clock that moves and a lost WebGL context", async (t) => {
  const site = await startSite(t);
  const page = await openPage(t, DESKTOP);
  const game = new Game(page, site);
  site.write("comb.txt", COMB);
  await game.load("board=comb.txt");
  await game.click(9, 1);
  await game.settle();

  await page.evaluate((hour) => {
    const shift = (clock, by) => {
      const now = clock.now.bind(clock);
      clock.now = () => now() + by;
    };
    const hide = (hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    // Only the one hour that passes in sight may count.
    shift(performance, hour);
    hide(true);
    shift(performance, 5 * hour);
    hide(false);
    shift(Date, -48 * hour);
  }, HOUR_MS);
  await game.click(1, 2);
  await game.settle();

  await page.evaluate(() => {
    document.querySelector("#game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  });
  assert.match(await page.getByRole("alert").innerText(), /graphics were lost/);

  game.log.length = 0;
  await page.getByRole("button", { name: "Reload" }).click();
  await game.until("the saved board", () => game.placement);
  await page.locator("#loading").waitFor({ state: "hidden" });
  for (const column of [4, 6, 8]) await game.click(1, column);
  await game.assertWon();

  const time = async () => /You won\D*(\d[\d,.]*) s/.exec(await page.locator("[aria-live]").textContent())?.[1];
  await game.until("the result", time);
  const seconds = Number((await time()).replaceAll(",", ""));
  assert.equal(Math.floor((1000 * seconds) / HOUR_MS), 1);
});
