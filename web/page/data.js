// Languages, fonts and other data of the build, fetched when the game first needs them.

import { BUILD_FOLDER, checked } from "./build.js";
import { keepWithBuild } from "./offline.js";

/** @param {string} name of a file under data/ */
export async function fetchData(name) {
  const url = new URL(`data/${name}`, BUILD_FOLDER);
  const bytes = new Uint8Array(await checked(await fetch(url)).arrayBuffer());
  keepWithBuild(url, new Response(bytes));
  return bytes;
}
