// page/back.js in a real browser, without the game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, openPage } from "./support/browser.js";
import { serveScripts } from "./support/scripts.js";

test("a forgotten parameter", async (t) => {
  const [url, page] = [await serveScripts(t), await openPage(t, DESKTOP)];
  const call = (name, value) =>
    page.evaluate(async ([name, value]) => (await import("/page/back.js"))[name](value), [name, value]);

  await t.test("leaves no question mark if it was the only one", async () => {
    await page.goto(`${url}?code=AB`);
    await call("forgetQuery", ["code"]);
    assert.equal(await page.evaluate(() => location.href), url);
  });

  for (const reloads of [false, true]) {
    await t.test(`stays gone when Back is given up${reloads ? " after a reload" : ""}`, async () => {
      await page.goto(`${url}?code=AB&no-guess&lang=pl&board=a%20b.txt`);
      await call("claimBack", true);
      await call("forgetQuery", ["code", "lang", "position"]);
      if (reloads) await page.reload();
      assert.equal(await page.evaluate(() => history.state.minesweeperBack), true);
      await call("claimBack", false);
      await page.waitForFunction(() => !history.state);
      assert.equal(await page.evaluate(() => location.search), "?no-guess&board=a%20b.txt");
    });
  }
});
