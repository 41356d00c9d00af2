// What the game fetches when it first needs it. page/data.js is the other side.

import fs from "node:fs";
import path from "node:path";
import { assetPath, languages, listAssets, messagesOf } from "./assets.js";

export function writeData(folder) {
  fs.mkdirSync(path.join(folder, "messages"), { recursive: true });
  // English is built into the game.
  for (const code of languages().filter((code) => code !== "en")) {
    fs.writeFileSync(path.join(folder, `messages/${code}.ftl`), messagesOf(code));
  }
  const fonts = listAssets("fonts").filter((name) => name.endsWith(".otf") || name === "OFL.txt");
  for (const name of ["marks.bin", "path-boards.ron", ...fonts.map((name) => `fonts/${name}`)]) {
    fs.cpSync(assetPath(name), path.join(folder, name));
  }
}
