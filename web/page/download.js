// From the request that index.html has begun to the game's module.

import { XzReadableStream } from "xz-decompress";
import { BUILD_FOLDER, checked } from "./build.js";
import { keepWithBuild } from "./offline.js";

const WASM = "application/wasm";
/** @type {{ response: Promise<Response>, bytes: number }} */
const download = Reflect.get(globalThis, "minesweeperDownload");

export function cancelDownload() {
  download.response.then((response) => response.body?.cancel()).catch(console.warn);
}

/**
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Response>} the module, for streaming compilation
 */
export async function downloadGame(onProgress) {
  const response = checked(await download.response);
  // The offline copy is kept unpacked.
  if (response.headers.get("Content-Type") === WASM) {
    onProgress(1);
    return response;
  }
  const wasm = await unpack(/** @type {ReadableStream} */ (response.body).pipeThrough(counter(onProgress)));
  const asModule = () => new Response(wasm, { headers: { "Content-Type": WASM } });
  keepWithBuild(new URL("game.bin", BUILD_FOLDER), asModule());
  return asModule();
}

/** @param {(share: number) => void} onProgress */
function counter(onProgress) {
  let size = 0;
  return new TransformStream({
    transform(chunk, output) {
      onProgress((size += chunk.length) / download.bytes);
      output.enqueue(chunk);
    },
    flush() {
      if (size < download.bytes) throw new Error("the download was cut short");
    },
  });
}

/**
 * Each piece as it arrives, so that little is left to do after the last.
 * @param {ReadableStream<Uint8Array>} packed
 */
async function unpack(packed) {
  /** @type {BlobPart[]} */
  const pieces = [];
  /** @type {WritableStream} */
  const collector = new WritableStream({ write: (piece) => void pieces.push(piece) });
  await new XzReadableStream(packed).pipeTo(collector).catch((error) => {
    throw new Error(`it could not be unpacked: ${error.message}`);
  });
  return new Blob(pieces).arrayBuffer();
}
