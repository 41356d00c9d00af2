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
