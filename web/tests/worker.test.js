// worker.js on hosts of different habits, without the game.

import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import { test } from "node:test";
import { DESKTOP, openPage } from "./support/browser.js";

const WORKER = fs
  .readFileSync(new URL("../worker.js", import.meta.url), "utf8")
  .replaceAll("@BUILD@", "1")
  .replace("@ON_DEMAND@", "./app-1/data/messages/pl.ftl")
  .replace("@FILES@", "./index.html ./app-1/main.js");
const PAGE = ["text/html", '<script src="app-1/main.js"></script>'];
const FILES = {
  "/game/": PAGE,
  "/game/index.html": PAGE,
  "/game/worker.js": ["text/javascript", WORKER],
  "/game/app-1/main.js": ["text/javascript", 'document.title = "started"'],
};
const HOSTS = {
  "refuses a folder's address": { "/game/": [403] },
  "redirects index.html to its folder": { "/game/index.html": [308, { Location: "/game/" }] },
};

for (const [habit, exceptions] of Object.entries(HOSTS)) {
  test(`the page starts offline from a host that ${habit}`, async (t) => {
    let reachable = true;
    const server = http.createServer(({ url, socket }, response) => {
      if (!reachable) return socket.destroy();
      if (exceptions[url] || !FILES[url]) return response.writeHead(...(exceptions[url] ?? [404])).end();
      response.writeHead(200, { "Content-Type": FILES[url][0], "Cache-Control": "no-store" }).end(FILES[url][1]);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.after(() => server.close().closeAllConnections());
    const [folder, page] = [`http://127.0.0.1:${server.address().port}/game/`, await openPage(t, DESKTOP)];
    await page.goto(`${folder}index.html`);
    const state = await page.evaluate(async () => {
      const { installing } = await navigator.serviceWorker.register("worker.js");
      while (!["activated", "redundant"].includes(installing.state)) {
        await new Promise((resolve) => (installing.onstatechange = resolve));
      }
      return installing.state;
    });
    assert.equal(state, "activated");
    reachable = false;
    for (const address of [`${folder}index.html?level=expert`, folder]) {
      await page.goto(address);
      assert.equal(await page.title(), "started");
    }
  });
}
