// The language that the game will most likely speak, worked out before it has arrived.

/** The game's own setting; docs/formats.md describes the record. */
function storedLanguage() {
  try {
    return /"value":"([\w-]+)"/.exec(localStorage.getItem("minesweeper/settings/language") ?? "")?.[1];
  } catch {
    return undefined;
  }
}

/** @param {string[]} codes of the game's languages */
export function chooseLanguage(codes) {
  const locales = [new URLSearchParams(location.search).get("lang"), storedLanguage(), ...navigator.languages];
  const tags = locales.map((locale) => (locale ?? "").toLowerCase().replace("_", "-").split(".")[0]);
  const known = (/** @type {string} */ tag) => codes.find((code) => code.toLowerCase() === tag);
  return tags.map((tag) => known(tag) ?? known(tag.split("-")[0])).find(Boolean) ?? "en";
}
