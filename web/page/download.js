// From the requests that index.html has begun to the game's module.

import { BUILD_FOLDER, checked } from "./build.js";
import { keepWithBuild } from "./offline.js";

/** @typedef {{ game: Promise<Response>, decoder: Promise<Response>, gameBytes: number }} Downloads */

const WASM = "application/wasm";
/** @type {Downloads} */
const downloads = Reflect.get(globalThis, "minesweeperDownloads");

export function cancelDownload() {
  downloads.game.then((response) => response.body?.cancel()).catch(console.warn);
}

/**
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Response>} the module, for streaming compilation
 */
export async function downloadGame(onProgress) {
  const response = checked(await downloads.game);
  // The offline copy is kept unpacked.
  if (response.headers.get("Content-Type") === WASM) {
    onProgress(1);
    return response;
  }
  const wasm = await unpack(read(response, onProgress));
  const asModule = () => new Response(wasm, { headers: { "Content-Type": WASM } });
  keepWithBuild(new URL("game.bin", BUILD_FOLDER), asModule());
  return asModule();
}

/**
 * @param {Response} response
 * @param {(share: number) => void} onProgress
 */
async function read(response, onProgress) {
  const packed = new Uint8Array(downloads.gameBytes);
  const reader = response.body?.getReader();
  let size = 0;
  for (let chunk; (chunk = (await reader?.read())?.value); ) {
    packed.set(chunk, size);
    size += chunk.length;
    onProgress(size / packed.length);
  }
  if (size < packed.length) throw new Error("the download was cut short");
  return packed.buffer;
}

/**
 * The thread starts while the game is still arriving.
 * @param {Promise<ArrayBuffer>} arriving
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
function unpack(arriving) {
  const thread = new Worker(new URL("unpacker.js", BUILD_FOLDER), { type: "module" });
  const decoder = downloads.decoder.then((response) => checked(response).arrayBuffer());
  return new Promise((resolve, reject) => {
    thread.onmessage = ({ data }) => resolve(data);
    thread.onerror = (event) => {
      event.preventDefault();
      reject(new Error(`it could not be unpacked: ${event.message ?? "unpacker.js did not load"}`));
    };
    Promise.all([decoder, arriving]).then(([decoder, packed]) => thread.postMessage({ decoder, packed }, [packed]), reject);
  }).finally(() => thread.terminate());
}
