// What the page shows in place of the game: the loading screen, or a problem.

import { element } from "./dom.js";
import { language, words } from "./words.js";

export function translatePage() {
  document.documentElement.lang = language;
  document.title = words.name;
  element("name").textContent = words.name;
  element("game").ariaLabel = words.name;
  element("page-text").ariaLabel = words.name;
  element("stage-name").textContent = words.loading;
  element("reload").textContent = words.reload;
}

/** @param {number} share of the download, from 0 to 1 */
export function showProgress(share) {
  element("progress").setAttribute("value", String(share));
  element("stage-name").textContent = share < 1 ? `${words.loading} ${Math.floor(share * 100)}%` : words.starting;
}

export function hideLoading() {
  element("loading").hidden = true;
}

/**
 * Only the first problem is shown, since the rest follow from it.
 * @param {string} title
 * @param {string} detail
 */
export function showProblem(title, detail) {
  const problem = element("problem");
  if (!problem.hidden) return;
  hideLoading();
  element("stage").inert = true;
  element("problem-title").textContent = title;
  element("problem-detail").textContent = detail;
  problem.hidden = false;
  element("reload").addEventListener("click", () => location.reload());
  element("reload").focus();
}
