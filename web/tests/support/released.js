// What each release stored, which is kept beside the project.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const FOLDER = process.env.MINESWEEPER_RELEASED ?? fileURLToPath(new URL("../../../../shared/released", import.meta.url));

/** Options for a test that needs it: without the folder it shows as skipped, unless one was named. */
export const NEEDS_RELEASED = { skip: !process.env.MINESWEEPER_RELEASED && !fs.existsSync(FOLDER) && `needs ${FOLDER}` };

/** Each release's localStorage, as an object. */
export function releasedSites() {
  const releases = fs.readdirSync(FOLDER, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  assert.notEqual(releases.length, 0);
  return releases.map(({ name }) => JSON.parse(fs.readFileSync(path.join(FOLDER, name, "local-storage.json"), "utf8")));
}
