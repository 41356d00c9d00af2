/**
 * When Chromium emulates a phone, it reports the phone's pixel ratio but measures elements in the
 * real screen's pixels. winit believes both, and would draw at one scale and read touches at another.
 */
export function correctEmulatedPixelRatio() {
  const property = "devicePixelContentBoxSize";
  const measure = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, property)?.get;
  if (!measure) return;
  Object.defineProperty(ResizeObserverEntry.prototype, property, {
    /** @this {ResizeObserverEntry} */
    get() {
      const measured = measure.call(this);
      const inlineSize = Math.round(this.contentRect.width * devicePixelRatio);
      const blockSize = Math.round(this.contentRect.height * devicePixelRatio);
      // A true measure differs only by snapping to pixels, and is the sharper one.
      return Math.abs(measured[0].inlineSize - inlineSize) <= 1 ? measured : [{ inlineSize, blockSize }];
    },
  });
}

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
  // winit hears of a new ratio by a query for the present one, which must be the real one.
  const match = matchMedia.bind(globalThis);
  globalThis.matchMedia = (query) =>
    match(query.includes("dppx") ? query.replaceAll(String(devicePixelRatio), String(real())) : query);
}
