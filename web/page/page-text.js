// The open screen's text, for a screen reader to browse. Changes are not announced.

import { element } from "./dom.js";

/** @param {string[]} lines in reading order */
export function describePage(lines) {
  const paragraphs = lines.map((textContent) => Object.assign(document.createElement("p"), { textContent }));
  element("page-text").replaceChildren(...paragraphs);
}
