// Unpacks the game in a thread of its own: the page stays responsive, and the memory goes with the thread.

import { decompress, initSync } from "brotli-dec-wasm/web";

/** @param {MessageEvent<{ decoder: ArrayBuffer, packed: ArrayBuffer }>} message */
self.onmessage = ({ data: { decoder, packed } }) => {
  initSync({ module: decoder });
  const wasm = decompress(new Uint8Array(packed));
  postMessage(wasm, { transfer: [wasm.buffer] });
};
