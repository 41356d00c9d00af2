// The game in a WebDriver session, which has no console to listen to.

import assert from "node:assert/strict";
import { GameLog } from "./game-log.js";

/** Runs in the page, before its own scripts. */
function recordConsole() {
  const heard = (globalThis.heard = { log: [], errors: [] });
  console.log = (...words) => heard.log.push(words.join(" "));
  console.error = (...words) => heard.errors.push(words.join(" "));
  addEventListener("error", (event) => heard.errors.push(event.message));
  addEventListener("unhandledrejection", (event) => heard.errors.push(String(event.reason)));
}

export class DrivenGame extends GameLog {
  constructor(session, site) {
    super(session);
    this.site = site;
    const page = site.read("index.html");
    site.write("index.html", page.replace("</title>", `</title><script>(${recordConsole})()</script>`));
  }

  async load(query) {
    await this.page.goto(`${this.site.url}?${query}&log=debug`);
    await this.until("the game", () => this.page.evaluate(() => document.querySelector("#loading").hidden));
    assert.equal(await this.page.evaluate(() => document.querySelector("#problem-detail").textContent), "");
    this.pixelRatio = await this.page.evaluate(() => devicePixelRatio);
    await this.settle();
    await this.until("the board", () => this.placement);
  }

  until(what, condition) {
    return super.until(what, async () => {
      const { log, errors } = await this.page.evaluate(() => globalThis.heard);
      Object.assign(this, { log, errors });
      return condition();
    });
  }

  click(row, column, button) {
    return this.page.click(this.centre(row, column), button);
  }
}
