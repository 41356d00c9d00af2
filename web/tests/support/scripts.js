// The page's modules unbundled, beside an empty page, for tests without the game.

import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";

const PAGE = '<script type="importmap">{ "imports": { "idb": "/node_modules/idb/build/index.js" } }</script>';

export async function serveScripts(test) {
  const server = http.createServer(({ url }, response) => {
    if (!url.endsWith(".js")) return response.writeHead(200, { "Content-Type": "text/html" }).end(PAGE);
    const file = new URL(`../..${url}`, import.meta.url);
    response.writeHead(200, { "Content-Type": "text/javascript" }).end(fs.readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}
