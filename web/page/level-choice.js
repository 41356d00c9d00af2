// The loading screen's level buttons. The choice reaches the game as if the address had named it.

import { keptBookmark } from "./bookmark.js";
import { element } from "./dom.js";
import { words } from "./words.js";

/** Each says what to open, but for `config`, which may have other levels. */
const DECIDING_OPTIONS = ["level", "width", "height", "mines", "board", "code", "position", "config"];
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const buttons = Array.from(element("levels").querySelectorAll("button"));
let chosen = "";

/** @param {HTMLButtonElement} button */
function choose(button) {
  chosen = button.value;
  for (const other of buttons) other.setAttribute("aria-pressed", String(other === button));
  element("choice").textContent = words.chosen.replace("{}", words.levels[chosen][0]);
}

export function offerLevels() {
  const query = new URLSearchParams(location.search);
  // The game would follow a bookmark, and not the choice.
  if (keptBookmark() || DECIDING_OPTIONS.some((name) => query.has(name))) {
    element("levels").hidden = true;
    return;
  }
  buttons.forEach((button, place) => {
    button.querySelectorAll("b, small").forEach((line, index) => (line.textContent = words.levels[button.value][index]));
    button.disabled = false;
    button.addEventListener("click", () => choose(button));
    button.addEventListener("keydown", ({ key }) => buttons[place + STEPS[key]]?.focus());
  });
  element("choice").textContent = words.choose;
}

/** The game reads its query once, as it starts, and would miss a later choice. */
export function closeChoice() {
  for (const button of buttons) button.disabled = true;
  if (!chosen) element("choice").textContent = "";
}

export const queryWithChoice = () => (chosen ? `${location.search || "?"}${location.search && "&"}level=${chosen}` : location.search);
