// The title screen's pictures as inline SVG, from the game's own art. style.css colours them.

import { readAsset } from "./assets.js";

/** As in src/app/screens/title/logo.rs: `_` is hidden, `!` a flag, `*` a mine and `@` the smiley. */
const BOARDS = {
  LOGO_WIDE: ["2!__*_!1001__", "!MINESWEEPER@", "11001!__!1000"],
  LOGO_TALL: ["__!1011", "MINE12!", "SWEEPER", "@001*2_"],
  BEGINNER: ["__310", "__100", "__211", "___!1"],
  INTERMEDIATE: ["!21102_", "_1_123_", "_______", "_______"],
  EXPERT: ["2110001!1", "__3212222", "_____4!32", "______!4!"],
};

const frame = (file, id) => new RegExp(`<g id="${id}"[^>]*>(.*)</g>`).exec(readAsset(`art/${file}.svg`))[1];
const definitions = (file) => /<defs>(.*)<\/defs>/.exec(readAsset(`art/${file}.svg`))[1];
const plate = (colour, height = 94) => `<rect class="${colour}" x="3" y="3" width="94" height="${height}" rx="12"/>`;

function drawTile(symbol) {
  if (symbol === "_") return plate("tile-dark") + plate("tile", 87);
  if (symbol === "!") return drawTile("_") + frame("tiles", "flag");
  if (symbol === "0") return plate("open");
  if (symbol === "*") return plate("open") + frame("tiles", "mine");
  if (symbol === "@") return `${plate("open")}<g transform="translate(11 11) scale(.78)">${frame("faces", "cool")}</g>`;
  if (/\d/.test(symbol)) return plate("open") + frame("tiles", `digit-${symbol}`);
  return `${plate("accent")}<text x="50" y="75">${symbol}</text>`;
}

const idOf = (symbol) => `tile-${symbol.charCodeAt(0)}`;

/** A box of another shape shows the board's middle rows. */
function drawBoard(lines) {
  const tiles = lines.flatMap((line, row) =>
    [...line].map((symbol, column) => `<use href="#${idOf(symbol)}" x="${100 * column}" y="${100 * row}"/>`),
  );
  const box = `0 0 ${100 * lines[0].length} ${100 * lines.length}`;
  return `<svg viewBox="${box}" preserveAspectRatio="xMidYMid slice" aria-hidden="true">${tiles.join("")}</svg>`;
}

export function titlePictures() {
  const symbols = new Set(Object.values(BOARDS).flat().join(""));
  const tiles = [...symbols].map((symbol) => `<g id="${idOf(symbol)}">${drawTile(symbol)}</g>`);
  return {
    TILES: definitions("tiles") + definitions("faces") + tiles.join(""),
    ...Object.fromEntries(Object.entries(BOARDS).map(([name, lines]) => [name, drawBoard(lines)])),
  };
}
