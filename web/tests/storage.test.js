// page/storage.js in a real browser, without the game.

import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import { test } from "node:test";
import { DESKTOP, openPage } from "./support/browser.js";
import { NEEDS_RELEASED, releasedSites } from "./support/released.js";

/* global minesweeperStorage */

const REPLAY = "minesweeper/replays/1";
const ENTRY = "minesweeper/history/1";

async function serveScripts(t) {
  const server = http.createServer(({ url }, response) => {
    if (!url.endsWith(".js")) return response.writeHead(200, { "Content-Type": "text/html" }).end();
    const script = fs.readFileSync(new URL(`../page${url}`, import.meta.url));
    response.writeHead(200, { "Content-Type": "text/javascript" }).end(script);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

function failWrites() {
  const put = IDBObjectStore.prototype.put;
  globalThis.diskIsFull = true;
  IDBObjectStore.prototype.put = function (...words) {
    put.apply(this, words);
    if (globalThis.diskIsFull) this.transaction.abort();
  };
}

test("the page's storage", async (t) => {
  const [url, page] = [await serveScripts(t), await openPage(t, DESKTOP)];
  const visit = async (prepare = () => {}, tab = page) => {
    await tab.goto(url);
    await tab.evaluate(prepare);
    await tab.evaluate(async () => (await import("/storage.js")).openStorage());
  };
  const startWith = async (items, prepare) => {
    await page.goto(url);
    await page.evaluate(async (items) => {
      await new Promise((resolve) => (indexedDB.deleteDatabase("minesweeper").onsuccess = resolve));
      localStorage.clear();
      Object.assign(localStorage, items);
    }, items);
    await visit(prepare);
  };
  const call = (name, ...words) => page.evaluate(([name, words]) => minesweeperStorage[name](...words), [name, words]);
  const everything = () =>
    page.evaluate(() => Object.fromEntries(minesweeperStorage.keys().map((key) => [key, minesweeperStorage.get(key)])));
  const localKeys = () => page.evaluate(() => Object.keys(localStorage).sort());
  const old = { [REPLAY]: "moves", [ENTRY]: "won", "another/page": "its own" };

  const assertMigrates = async (items) => {
    await startWith(items);
    const records = Object.keys(items).filter((key) => !key.includes("/replays/"));
    assert.deepEqual(await localKeys(), records.sort());
    await visit();
    assert.deepEqual(await everything(), items);
  };

  await t.test("replays move to IndexedDB, and nothing else does", () => assertMigrates(old));

  await t.test("so do those of every release", NEEDS_RELEASED, async () => {
    for (const items of releasedSites()) await assertMigrates(items);
  });

  await t.test("a migration that fails deletes nothing, and is done at the next visit", async () => {
    await startWith(old, failWrites);
    assert.deepEqual([await localKeys(), await everything()], [Object.keys(old).sort(), old]);
    await visit();
    assert.deepEqual([await localKeys(), await everything()], [["another/page", ENTRY], old]);
  });

  await t.test("a failed write is told, and retried", async () => {
    await startWith({}, failWrites);
    await call("set", REPLAY, "moves");
    await call("retry");
    assert.deepEqual([await call("hasFailedWrites"), await call("get", REPLAY)], [true, "moves"]);
    await page.evaluate(() => (globalThis.diskIsFull = false));
    await call("retry");
    assert.equal(await call("hasFailedWrites"), false);
    await visit();
    assert.deepEqual(await everything(), { [REPLAY]: "moves" });
  });

  await t.test("another tab sees a replay come and go", async () => {
    await startWith({});
    const other = await page.context().newPage();
    await visit(undefined, other);
    await call("set", REPLAY, "moves");
    await other.waitForFunction((key) => minesweeperStorage.get(key) === "moves", REPLAY);
    await call("remove", REPLAY);
    await other.waitForFunction(() => minesweeperStorage.keys().length === 0);
    await other.close();
  });

  const setMegabytes = (key, megabytes) =>
    page.evaluate(([key, megabytes]) => minesweeperStorage.set(key, "x".repeat(megabytes << 20)), [key, megabytes]);

  await t.test("replays and records do not compete for room", async () => {
    await startWith({});
    assert.equal(await setMegabytes(REPLAY, 12), "stored");
    assert.equal(await setMegabytes(ENTRY, 2), "stored");
    assert.equal(await setMegabytes(ENTRY, 12), "full");
    assert.equal(await setMegabytes(`${REPLAY}0`, 39), "full-with-replays");
    await call("retry");
  });

  await t.test("without IndexedDB, replays stay in localStorage", async () => {
    await startWith(old, () => void (IDBFactory.prototype.open = null));
    assert.equal(await call("set", `${REPLAY}0`, "more"), "stored");
    assert.deepEqual([await call("replaysUnavailable"), (await localKeys()).length], [true, 4]);
    assert.equal(await setMegabytes(ENTRY, 12), "full-with-replays");
  });

  await t.test("blocked site data is a refusal, not a crash", async () => {
    await startWith({}, () => {
      const get = () => {
        throw new DOMException("blocked", "SecurityError");
      };
      Object.defineProperties(globalThis, { localStorage: { get }, indexedDB: { get } });
    });
    assert.deepEqual([await call("set", REPLAY, "moves"), await everything()], ["blocked", {}]);
  });

  for (const granted of [true, false]) {
    await t.test(`persistence is asked for once, after a game, and ${granted ? "granted" : "denied"}`, async () => {
      // The test browser may have granted it unasked.
      await startWith({}, () => void (navigator.storage.persisted = async () => false));
      await page.evaluate((granted) => {
        globalThis.asked = 0;
        navigator.storage.persist = async () => ++globalThis.asked > 0 && granted;
      }, granted);
      const state = () => page.evaluate(() => [globalThis.asked, minesweeperStorage.mayBeEvicted()]);
      await call("set", "minesweeper/settings/muted", "true");
      assert.deepEqual(await state(), [0, true]);
      for (const value of ["one", "two"]) await call("set", ENTRY, value);
      assert.deepEqual(await state(), [1, !granted]);
    });
  }
});
