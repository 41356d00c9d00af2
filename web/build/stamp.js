// Moves the code and its data into a folder named by the build's hash, so that no cache can mix two
// builds, and tells the page and the service worker what the build holds.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

/** The page keeps its own copy of assets/, which may change without a build. No player needs the rest. */
const NOT_STORED = /^(assets\/|worker\.js$|preview\.png$)|\.txt$/;
const ON_DEMAND = /\/data\/(messages|fonts)\//;

const listFiles = (site) =>
  fs
    .readdirSync(site, { recursive: true })
    .filter((name) => fs.statSync(path.join(site, name)).isFile())
    .map((name) => name.replaceAll(path.sep, "/"))
    .filter((name) => !NOT_STORED.test(name))
    .sort();

function fillIn(file, values) {
  const text = fs.readFileSync(file, "utf8");
  fs.writeFileSync(file, text.replace(/@([A-Z_]+)@/g, (mark, name) => values[name] ?? mark));
}

/** `values` are for the names between at signs in the page. */
export function stamp(site, values) {
  const page = path.join(site, "index.html");
  fillIn(page, values);
  const hash = createHash("sha256");
  for (const name of listFiles(site)) hash.update(name).update(fs.readFileSync(path.join(site, name)));
  const BUILD = hash.digest("hex").slice(0, 12);
  fs.renameSync(path.join(site, "app"), path.join(site, `app-${BUILD}`));

  const files = listFiles(site);
  fillIn(page, { BUILD });
  fillIn(path.join(site, "worker.js"), {
    BUILD,
    FILES: files.filter((name) => !ON_DEMAND.test(name)).join(" "),
    ON_DEMAND: files.filter((name) => ON_DEMAND.test(name)).join(" "),
  });
}
