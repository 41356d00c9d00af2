// The clipboard, and files in and out. src/app/platform/exchange/web.rs is the other side.

import { listenForBack } from "./back.js";

/** @typedef {"back" | "text" | "file" | "picture" | "no-more-replays" | "copied" | "saved" | "too-large" | "unreadable"} Kind */
/** @typedef {(kind: Kind, text: string, bytes: Uint8Array, modifiedMs?: number) => void} Deliver */

/** Ctrl+V raises a paste event and may also make the game ask. This close, they are one paste. */
const SAME_PASTE_MS = 1000;
/** A paste this soon after a click is Linux pasting on the middle button, which is a chord here. */
const CLICK_PASTE_MS = 200;
/** Enough of a file to tell its kind. */
const START_BYTES = 4096;
/** A browser may still be reading a download's blob well after the click. */
const DOWNLOAD_MS = 60_000;

/** @type {{ deliver: Deliver, mostMegabytes: (start: Uint8Array) => number }} */
let game;
let pastedAt = -Infinity;
let clickedAt = -Infinity;

/** Lets the game's frame end, so that no prompt or answer lands in the middle of it. */
const afterFrame = () => new Promise((resolve) => setTimeout(resolve));

/**
 * @param {Kind} kind
 * @param {string} text what was pasted, a file's name, or a picture's WIDTHxHEIGHT
 */
function tell(kind, text = "", bytes = new Uint8Array()) {
  game.deliver(kind, text, bytes);
}

/**
 * @param {File | undefined} file
 * @param {number} [modifiedMs] given for one of several replays that are to be imported
 */
async function readFile(file, modifiedMs) {
  if (!file) return;
  /** @type {(kind: Kind, bytes: Uint8Array) => void} */
  const deliver = (kind, bytes) => game.deliver(kind, file.name, bytes, modifiedMs);
  try {
    const start = new Uint8Array(await file.slice(0, START_BYTES).arrayBuffer());
    if (file.size > game.mostMegabytes(start) * 2 ** 20) deliver("too-large", start);
    else deliver("file", new Uint8Array(await file.arrayBuffer()));
  } catch {
    deliver("unreadable", new Uint8Array());
  }
}

/** @param {File[]} files */
async function readReplays(files) {
  for (const file of files) await readFile(file, file.lastModified);
  if (files.length) tell("no-more-replays");
}

async function copiedPicture() {
  const [item] = await navigator.clipboard.read();
  const type = item?.types.find((type) => type.startsWith("image/"));
  return item && type ? new File([await item.getType(type)], type) : undefined;
}

/**
 * Its size is known from its heading, before it is unpacked.
 * @param {string} address
 * @returns {Promise<HTMLImageElement>}
 */
const loadImage = (address) =>
  new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { onload: () => resolve(image), onerror: reject, src: address });
  });

export const exchange = {
  pageAddress: () => location.origin + location.pathname,

  /**
   * @param {Deliver} deliver also wakes the game
   * @param {(start: Uint8Array) => number} mostMegabytes of a file that begins so
   */
  openExchange(deliver, mostMegabytes) {
    game = { deliver, mostMegabytes };
    listenForBack(() => tell("back"));
    addEventListener("pointerup", () => (clickedAt = performance.now()), { capture: true });
    addEventListener("keydown", () => (clickedAt = -Infinity), { capture: true });
    document.addEventListener("paste", ({ clipboardData }) => {
      if (performance.now() - clickedAt < CLICK_PASTE_MS) return;
      pastedAt = performance.now();
      if (clipboardData?.files.length) readFile(clipboardData.files[0]);
      else tell("text", clipboardData?.getData("text"));
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      const text = event.dataTransfer?.getData("text");
      const files = Array.from(event.dataTransfer?.files ?? []);
      if (files.length > 1) readReplays(files);
      else if (files.length) readFile(files[0]);
      else if (text) tell("text", text);
    });
  },

  /**
   * @param {string} text
   * @param {string} question for when the clipboard is denied, or absent as it is over plain HTTP
   */
  async copyText(text, question) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      await afterFrame();
      prompt(question, text);
      return;
    }
    tell("copied");
  },

  /** @param {string} question for when the clipboard is denied or absent */
  async pasteText(question) {
    await afterFrame();
    if (performance.now() - pastedAt < SAME_PASTE_MS) return;
    let text;
    try {
      text = await navigator.clipboard.readText();
      const picture = text ? undefined : await copiedPicture();
      if (picture) return await readFile(picture);
    } catch {
      text = prompt(question);
    }
    if (text !== null) tell("text", text);
  },

  /**
   * @param {Uint8Array<ArrayBuffer>} bytes a view of the game's memory, good only until it runs again
   * @param {number} mostMegapixels
   */
  async decodePicture(bytes, mostMegapixels) {
    const address = URL.createObjectURL(new Blob([bytes]));
    let [size, pixels] = ["", new Uint8Array()];
    try {
      const image = await loadImage(address);
      const { naturalWidth: width, naturalHeight: height } = image;
      if (width * height <= mostMegapixels * 1e6) {
        const canvas = Object.assign(document.createElement("canvas"), { width, height });
        const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
        pen.drawImage(image, 0, 0);
        pixels = new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer);
      }
      size = `${width}x${height}`;
    } catch {
      // A picture without a size is told as damaged.
    }
    URL.revokeObjectURL(address);
    tell("picture", size, pixels);
  },

  /** @param {boolean} multiple whether replays are to be imported */
  pickFile(multiple) {
    document.getElementById("file-picker")?.remove();
    // Safari forgets an input that is not in the document while its dialog is open.
    const input = Object.assign(document.createElement("input"), { id: "file-picker", type: "file", hidden: true });
    input.multiple = multiple;
    input.addEventListener("change", () =>
      multiple ? readReplays(Array.from(input.files ?? [])) : readFile(input.files?.[0]),
    );
    document.body.append(input);
    input.click();
  },

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes a view of the game's memory, good only until it runs again
   */
  async saveFile(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    await afterFrame();
    tell("saved", name);
  },
};
