// Trunk's last step. Turns what Trunk has staged into the site.

import fs from "node:fs";
import path from "node:path";
import { packGame, writeScripts } from "./code.js";
import { writeData } from "./data.js";
import { stamp } from "./stamp.js";
import { titlePictures } from "./title-pictures.js";
import { titleWords } from "./title-words.js";

const { TRUNK_STAGING_DIR: site, TRUNK_PROFILE, MINESWEEPER_WEB_URL: address = "" } = process.env;
const app = path.join(site, "app");

writeScripts(app);
writeData(path.join(app, "data"));
const gameBytes = packGame(app, { quickly: TRUNK_PROFILE === "debug" });
fs.copyFileSync(new URL("../worker.js", import.meta.url), path.join(site, "worker.js"));

stamp(site, {
  ...titlePictures(),
  TITLE_WORDS: JSON.stringify(titleWords()).replaceAll("<", "\\u003c"),
  GAME_BYTES: gameBytes,
  SITE: address && new URL(address.replace(/\/?$/, "/")).href,
});
