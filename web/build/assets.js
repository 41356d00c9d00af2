// The game's assets/ folder.

import fs from "node:fs";
import { fileURLToPath } from "node:url";

export const assetPath = (name) => fileURLToPath(new URL(`../../assets/${name}`, import.meta.url));

export const readAsset = (name) => fs.readFileSync(assetPath(name), "utf8");

export const listAssets = (folder) => (fs.existsSync(assetPath(folder)) ? fs.readdirSync(assetPath(folder)).sort() : []);

export const languages = () => listAssets("messages").filter((code) => fs.statSync(assetPath(`messages/${code}`)).isDirectory());

/** All of a language's files as one. */
export const messagesOf = (code) =>
  listAssets(`messages/${code}`)
    .filter((name) => name.endsWith(".ftl"))
    .map((name) => readAsset(`messages/${code}/${name}`))
    .join("\n");
