// Keeps the browser from acting on the game's input, and leaves it all the rest.

const MIDDLE_BUTTON = 1;
/** The game's with or without Shift. */
const MOVING_KEYS = new Set([" ", "Tab", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]);
const PLAIN_KEYS = new Set(["F1", "F2", "F3", "Backspace"]);

/** @type {string[]} */
let boundKeys = [];

/** @param {string[]} keys that the config binds and that mean something to the browser too */
export function claimKeys(keys) {
  boundKeys = keys;
}

/** @param {KeyboardEvent} event */
function isGameKey({ key, ctrlKey, altKey, metaKey, shiftKey }) {
  if (ctrlKey || altKey || metaKey) return false;
  return MOVING_KEYS.has(key) || ((PLAIN_KEYS.has(key) || boundKeys.includes(key)) && !shiftKey);
}

/** winit takes whatever is not a finger for a mouse. */
export function treatPenAsFinger() {
  const real = Object.getOwnPropertyDescriptor(PointerEvent.prototype, "pointerType")?.get;
  Object.defineProperty(PointerEvent.prototype, "pointerType", {
    /** @this {PointerEvent} */
    get() {
      const type = real?.call(this);
      return type === "pen" ? "touch" : type;
    },
  });
}

/** @param {HTMLElement} canvas */
export function claimInput(canvas) {
  /** @param {Event} event */
  const cancel = (event) => event.preventDefault();
  canvas.addEventListener("contextmenu", cancel);
  canvas.addEventListener("wheel", cancel, { passive: false });
  // Safari shows its magnifier on a long press whatever the CSS says.
  canvas.addEventListener("touchstart", cancel, { passive: false });
  // The middle button scrolls as it goes down, and on Linux pastes as it comes up.
  for (const type of /** @type {const} */ (["mousedown", "mouseup", "auxclick"])) {
    canvas.addEventListener(type, (event) => event.button === MIDDLE_BUTTON && cancel(event));
  }
  canvas.addEventListener("keydown", (event) => {
    if (isGameKey(event)) cancel(event);
  });

  // Keys reach the game only while the canvas has the focus.
  const focus = () => canvas.focus({ preventScroll: true });
  addEventListener("focus", focus);
  addEventListener("pointerdown", focus, { capture: true });
  addEventListener("click", focus);
  focus();
}
