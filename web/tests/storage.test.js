// page/storage.js in a real browser, without the game.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { DESKTOP, openPage } from "./support/browser.js";
import { NEEDS_RELEASED, releasedSites } from "./support/released.js";
import { serveScripts } from "./support/scripts.js";
import { everythingStored, restoreSite } from "./support/stored.js";

/* global minesweeperStorage */

const REPLAY = "minesweeper/replays/1";
const [FULL, BLOCKED] = ["no storage space", "the browser does not allow it"];
const ENTRY = "minesweeper/history/1";

function failWrites() {
  const put = IDBObjectStore.prototype.put;
  globalThis.diskIsFull = true;
  IDBObjectStore.prototype.put = function (...words) {
    const request = put.apply(this, words);
    if (globalThis.diskIsFull) this.transaction.abort();
    return request;
  };
}

function countReads() {
  globalThis.reads = 0;
  for (const name of ["get", "getAll", "openCursor"]) {
    const read = IDBObjectStore.prototype[name];
    IDBObjectStore.prototype[name] = function (...words) {
      globalThis.reads += name === "get" ? 1 : Infinity;
      return read.apply(this, words);
    };
  }
}

test("the page's storage", async (t) => {
  const [url, page] = [await serveScripts(t), await openPage(t, DESKTOP)];
  const visit = async (prepare = () => {}, tab = page, site = url) => {
    await tab.goto(site);
    await tab.evaluate(prepare);
    await tab.evaluate(async () => (await import("/page/storage.js")).openStorage());
  };
  const startWith = async (local, prepare, database = {}) => {
    await page.goto(url);
    await page.evaluate(restoreSite, { local, database });
    await visit(prepare);
  };
  const call = (name, ...words) => page.evaluate(([name, words]) => minesweeperStorage[name](...words), [name, words]);
  const everything = () => page.evaluate(everythingStored);
  const localKeys = () => page.evaluate(() => Object.keys(localStorage).sort());
  const old = { [REPLAY]: "moves", [ENTRY]: "won", "another/page": "its own" };

  const assertMigrates = async (items, database = {}) => {
    await startWith(items, undefined, database);
    const records = Object.keys(items).filter((key) => !key.includes("/replays/"));
    assert.deepEqual(await localKeys(), records.sort());
    await visit();
    assert.deepEqual(await everything(), { ...items, ...database });
  };

  await t.test("replays move to IndexedDB, and nothing else does", () => assertMigrates(old));

  await t.test("so do those of every release", NEEDS_RELEASED, async () => {
    for (const { local, database } of releasedSites()) await assertMigrates(local, database);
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
    assert.deepEqual([await call("failure"), await call("get", REPLAY)], [BLOCKED, "moves"]);
    await page.evaluate(() => (globalThis.diskIsFull = false));
    await call("retry");
    assert.equal(await call("failure"), undefined);
    await visit();
    assert.deepEqual(await everything(), { [REPLAY]: "moves" });
  });

  await t.test("another tab sees a replay come", async () => {
    await startWith({});
    const other = await page.context().newPage();
    await visit(undefined, other);
    await call("set", REPLAY, "moves");
    await other.waitForFunction((key) => minesweeperStorage.isInDatabase(key), REPLAY);
    assert.equal(await other.evaluate((key) => minesweeperStorage.fetch(key), REPLAY), "moves");
    await other.close();
  });

  await t.test("a dropped connection is opened again", async () => {
    await startWith({}, undefined, { [REPLAY]: "moves" });
    await page.evaluate(() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...words) {
        IDBDatabase.prototype.transaction = transaction;
        this.close();
        return this.transaction(...words);
      };
    });
    assert.equal(await call("fetch", REPLAY), "moves");
  });

  await t.test("a tab appends to short keys of its own", async () => {
    await startWith({ [ENTRY]: "another tab's\n" });
    const lines = Array.from({ length: 400 }, (_, number) => `${number}\n`.padStart(100));
    await page.evaluate((lines) => lines.forEach((line) => minesweeperStorage.append("minesweeper/history", line)), lines);
    const { [ENTRY]: others, ...own } = await everything();
    assert.deepEqual([others, Object.keys(own).length], ["another tab's\n", 3]);
    assert.deepEqual(Object.values(own).join("").match(/.*\n/g).sort(), lines.sort());
  });

  await t.test("a reload in the moment of a write keeps the replay", async () => {
    // The write never reaches the database, as on a page that is being left.
    await startWith({});
    await page.evaluate(() => void (IDBObjectStore.prototype.put = null));
    await call("set", REPLAY, "moves");
    await visit();
    assert.deepEqual([await everything(), await localKeys()], [{ [REPLAY]: "moves" }, []]);
  });

  await t.test("no replay is read until it is asked for, and none is deleted past 50 MB", async () => {
    await startWith({});
    await page.evaluate((key) => {
      for (let number = 0; number < 60; number++) minesweeperStorage.set(key + number, `${number} `.padEnd(2 ** 20));
      return minesweeperStorage.retry();
    }, REPLAY);
    await visit(countReads);
    const reads = () => page.evaluate(() => globalThis.reads);
    assert.deepEqual([(await call("keys", REPLAY)).length, await reads()], [60, 0]);
    assert.deepEqual([(await call("fetch", `${REPLAY}0`)).trim(), await reads()], ["0", 1]);
  });

  const setMegabytes = (key, megabytes) =>
    page.evaluate(([key, megabytes]) => minesweeperStorage.set(key, "x".repeat(megabytes << 20)), [key, megabytes]);

  await t.test("replays and records do not compete for room", async () => {
    await startWith({});
    assert.equal(await setMegabytes(REPLAY, 12), undefined);
    assert.equal(await setMegabytes(ENTRY, 2), undefined);
    assert.equal(await setMegabytes(ENTRY, 12), FULL);
    await call("retry");
  });

  await t.test("a full quota is told, and costs no replay", async (t) => {
    // Chromium remembers for a while how much room a site has, so this is a site that it has not seen.
    const site = await serveScripts(t);
    const [devtools, origin] = [await page.context().newCDPSession(page), new URL(site).origin];
    await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 2 ** 18 });
    await visit(undefined, page, site);
    // Random, because the browser compresses what it stores.
    const replays = { [REPLAY]: "moves", [`${REPLAY}0`]: randomBytes(2 ** 20).toString("base64") };
    const failures = [];
    for (const [key, value] of Object.entries(replays)) {
      await call("set", key, value);
      await call("retry");
      failures.push(await call("failure"));
    }
    assert.deepEqual(failures, [undefined, FULL]);
    await visit(undefined, page, site);
    assert.ok(isDeepStrictEqual(await everything(), replays));
  });

  await t.test("without IndexedDB, replays stay in localStorage", async () => {
    await startWith(old, () => void (IDBFactory.prototype.open = null));
    assert.equal(await call("set", `${REPLAY}0`, "more"), undefined);
    assert.deepEqual([await call("replaysUnavailable"), (await localKeys()).length], [true, 4]);
    assert.equal(await setMegabytes(ENTRY, 12), FULL);
  });

  await t.test("blocked site data is a refusal, not a crash", async () => {
    await startWith({}, () => {
      const get = () => {
        throw new DOMException("blocked", "SecurityError");
      };
      Object.defineProperties(globalThis, { localStorage: { get }, indexedDB: { get } });
    });
    assert.deepEqual([await call("set", REPLAY, "moves"), await everything()], [BLOCKED, {}]);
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
