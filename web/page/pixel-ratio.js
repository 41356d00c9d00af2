/**
 * Lowers the pixel ratio that the game sees, where a canvas at the real one would be larger than
 * the device can draw. The browser then scales the picture up.
 * @param {number} limit the longest side of a texture, in pixels
 */
export function limitPixelRatio(limit) {
  const described = Object.getOwnPropertyDescriptor(globalThis, "devicePixelRatio");
  /** @returns {number} */
  const real = () => described?.get?.call(globalThis) ?? described?.value;
  Object.defineProperty(globalThis, "devicePixelRatio", {
    get: () => Math.min(real(), (limit - 1) / Math.max(innerWidth, innerHeight)),
  });
  // winit sizes the canvas by this measure, where the browser has it, which is at the real ratio.
  const property = "devicePixelContentBoxSize";
  const measure = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, property)?.get;
  if (measure) {
    Object.defineProperty(ResizeObserverEntry.prototype, property, {
      get() {
        const [{ inlineSize, blockSize }] = measure.call(this);
        const share = devicePixelRatio / real();
        return [{ inlineSize: Math.round(inlineSize * share), blockSize: Math.round(blockSize * share) }];
      },
    });
  }
  // winit hears of a new ratio by a query for the present one, which must be the real one.
  const match = matchMedia.bind(globalThis);
  globalThis.matchMedia = (query) =>
    match(query.includes("dppx") ? query.replaceAll(String(devicePixelRatio), String(real())) : query);
}
