/**
 * Fetches a wasm module as a stream, which the browser compiles while it arrives.
 * @param {URL} url
 * @param {(bytes: number) => void} onProgress told the total so far, after decompression
 */
export async function download(url, onProgress) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url.pathname}: HTTP ${response.status}`);
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      bytes += chunk.length;
      onProgress(bytes);
      stream.enqueue(chunk);
    },
  });
  // Streaming compilation insists on this type, and not every host sends it.
  return new Response(response.body.pipeThrough(counter), {
    headers: { "Content-Type": "application/wasm" },
  });
}
