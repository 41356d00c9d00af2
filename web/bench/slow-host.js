// A host like GitHub Pages, which has gzip alone, behind one slow link that all its answers share.

import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import zlib from "node:zlib";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".wasm": "application/wasm" };
/** How much of the link's time one answer takes before the next has its turn. */
const TURN_MS = 20;

/** `host.sent` counts the bytes of the bodies. `host.link` may be changed. */
export async function startSlowHost(folder, link) {
  const names = fs.readdirSync(folder, { recursive: true }).filter((name) => fs.statSync(path.join(folder, name)).isFile());
  const files = new Map(names.map((name) => [`/${name}`, zlib.gzipSync(fs.readFileSync(path.join(folder, name)))]));
  const host = { link, sent: 0, add: (name, content) => files.set(`/${name}`, zlib.gzipSync(content)) };
  let freeAt = 0;

  const server = http.createServer(async (request, response) => {
    const name = new URL(request.url, host.url).pathname.replace(/\/$/, "/index.html");
    const body = files.get(name);
    await sleep(host.link.roundTripMs);
    if (!body) return response.writeHead(404).end();
    const headers = { "Cache-Control": "max-age=600", ETag: '"1"' };
    if (request.headers["if-none-match"]) return response.writeHead(304, headers).end();
    const type = TYPES[path.extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { ...headers, "Content-Type": type, "Content-Encoding": "gzip" });
    const bytesPerMs = host.link.megabits * 125;
    for (let at = 0; at < body.length && !response.destroyed; ) {
      const part = body.subarray(at, (at += Math.ceil(bytesPerMs * TURN_MS)));
      // A timer that is a little late costs the link nothing.
      freeAt = Math.max(freeAt, performance.now() - (at > part.length ? TURN_MS : 0)) + part.length / bytesPerMs;
      await sleep(Math.max(0, freeAt - performance.now()));
      host.sent += part.length;
      response.write(part);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}/`;
  host.close = () => server.close().closeAllConnections();
  return host;
}
