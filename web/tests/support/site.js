// A static host on loopback, with a private copy of dist/ in a subfolder.

import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));
const SUBFOLDER = "/games/mines/";
// No type for wasm, as on a host that has never heard of it.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png" };

export async function startSite(test) {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), "minesweeper-site-"));
  const folder = path.join(root, SUBFOLDER);
  test.after(() => fs.rmSync(root, { recursive: true }));
  fs.cpSync(DIST, folder, { recursive: true });

  const holds = new Map();
  const site = {
    reachable: true,
    // As GitHub Pages does, so a stale copy in the HTTP cache would show.
    cacheControl: "max-age=600",
    /** The files that were asked for. */
    requests: [],
    /** Sends only this share of the files of this name, until the function that it returns is called. */
    hold(name, share = 0) {
      let release;
      holds.set(name, { share, released: new Promise((resolve) => (release = resolve)) });
      return () => holds.delete(name) && release();
    },
    file: (name) => path.join(folder, name),
    read: (name) => fs.readFileSync(site.file(name), "utf8"),
    write: (name, content) => fs.writeFileSync(site.file(name), content),
  };
  const server = http.createServer(async (request, response) => {
    if (!site.reachable) return request.socket.destroy();
    const { pathname } = new URL(request.url, site.url);
    const file = path.join(root, pathname.replace(/\/$/, "/index.html"));
    site.requests.push(path.relative(folder, file));
    if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return response.writeHead(404).end();
    response.writeHead(200, {
      "Content-Type": TYPES[path.extname(file)] ?? "application/octet-stream",
      "Cache-Control": site.cacheControl,
    });
    const hold = holds.get(path.basename(file));
    const start = Math.ceil((hold?.share ?? 0) * fs.statSync(file).size);
    if (start) response.write(fs.readFileSync(file).subarray(0, start));
    if (hold) await hold.released;
    fs.createReadStream(file, { start }).pipe(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close().closeAllConnections());
  site.url = `http://127.0.0.1:${server.address().port}${SUBFOLDER}`;
  return site;
}
