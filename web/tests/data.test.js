// Data on demand, with a stand-in for the game.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { DESKTOP, openPage } from "./support/browser.js";
import { codeFolder, publishNextBuild, started, useStandIn } from "./support/builds.js";
import { startSite } from "./support/site.js";
import { until } from "./support/until.js";

const fetchText = (page, name) =>
  page.evaluate(async (name) => new TextDecoder().decode(await globalThis.minesweeperHost.fetchData(name)), name);

async function prepare(t, device) {
  const [site, page] = [await startSite(t), await openPage(t, device)];
  useStandIn(site);
  site.cacheControl = "no-store";
  const data = () => site.requests.filter((name) => name.includes("/data/")).map((name) => name.split("/data/")[1]);
  return { site, page, data };
}

test("an English visitor fetches no language, and the other data only after the title", async (t) => {
  const { site, page, data } = await prepare(t, DESKTOP);
  const release = site.hold("worker.js");
  await page.goto(site.url);
  await started(page);
  assert.deepEqual(data(), []);
  release();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  assert.deepEqual(data().sort(), ["marks.bin", "path-boards.ron"]);
  await assert.rejects(fetchText(page, "messages/en.ftl"), /404/);
  site.reachable = false;
  assert.equal(await fetchText(page, "marks.bin"), fs.readFileSync(new URL("../../assets/marks.bin", import.meta.url), "utf8"));
  await assert.rejects(fetchText(page, "messages/pl.ftl"));
});

test("a Polish visitor's data", async (t) => {
  const { site, page, data } = await prepare(t, { ...DESKTOP, locale: "pl-PL" });
  const visit = async (tab) => {
    site.reachable = tab !== page;
    await tab.goto(site.url);
    await started(tab);
  };

  await t.test("is all of the language's files, fetched once", async () => {
    const release = site.hold("worker.js");
    await page.goto(site.url);
    assert.match(await fetchText(page, "messages/pl.ftl"), /^app-name = Saper$[^]*^lesson-/m);
    await fetchText(page, "messages/uk.ftl");
    release();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    assert.deepEqual(data().sort(), ["marks.bin", "messages/pl.ftl", "messages/uk.ftl", "path-boards.ron"]);
  });

  await t.test("is there offline, though it was fetched before there was a worker", async () => {
    await visit(page);
    assert.match(await fetchText(page, "messages/pl.ftl"), /Saper/);
  });

  await t.test("is carried over to a new build, and never reaches a tab of the old", async () => {
    const old = publishNextBuild(site);
    for (const code of ["uk", "ru"]) site.write(`${codeFolder(site)}/data/messages/${code}.ftl`, "newer");
    site.requests.length = 0;
    await visit(await page.context().newPage());
    await until("the old build to be dropped", async () => !(await page.evaluate(() => caches.keys())).join().includes(old));
    await assert.rejects(fetchText(page, "messages/ru.ftl"), /404/);
    assert.equal(site.requests.filter((name) => name.endsWith("game.bin")).length, 1);
    await visit(page);
    assert.equal(await fetchText(page, "messages/uk.ftl"), "newer");
    await assert.rejects(fetchText(page, "messages/ru.ftl"));
  });
});
