// What each release stored, which is kept beside the project.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const FOLDER = process.env.MINESWEEPER_RELEASED ?? fileURLToPath(new URL("../../../../shared/released", import.meta.url));

/** Options for a test that needs it: without the folder it shows as skipped, unless one was named. */
export const NEEDS_RELEASED = { skip: !process.env.MINESWEEPER_RELEASED && !fs.existsSync(FOLDER) && `needs ${FOLDER}` };

/** Each release's localStorage and database of replays, as objects. The first release had no database. */
export function releasedSites() {
  const releases = fs.readdirSync(FOLDER, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  assert.notEqual(releases.length, 0);
  const read = (file) => JSON.parse(fs.readFileSync(file, "utf8"));
  return releases.map(({ name }) => {
    const [local, database] = ["local-storage.json", "indexed-db.json"].map((file) => path.join(FOLDER, name, file));
    return { local: read(local), database: fs.existsSync(database) ? read(database) : {} };
  });
}
