// The game's name and its levels in each language, from the game's own messages and config.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { languages, messagesOf, readAsset } from "./assets.js";

const LEVELS = ["beginner", "intermediate", "expert"];

function specOf(level) {
  const line = new RegExp(`"${level}": \\(width: (\\d+), height: (\\d+), mines: (\\d+)\\)`).exec(readAsset("config.ron"));
  if (!line) throw new Error(`assets/config.ron has no level ${level}`);
  const [width, height, mines] = line.slice(1).map(Number);
  return { width, height, mines };
}

function wordsIn(code) {
  const bundle = new FluentBundle(code, { useIsolating: false });
  for (const language of ["en", code]) bundle.addResource(new FluentResource(messagesOf(language)), { allowOverrides: true });
  const say = (name, values) => bundle.formatPattern(bundle.getMessage(name).value, values);
  const levels = LEVELS.map((level) => [level, [say(`level-${level}`), say("board-spec", specOf(level))]]);
  return { name: say("app-name"), levels: Object.fromEntries(levels) };
}

export const titleWords = () => Object.fromEntries(languages().map((code) => [code, wordsIn(code)]));
