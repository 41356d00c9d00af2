// The game in a page, followed through its debug log.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE_MS } from "./browser.js";

/** One click at the bottom opens all but the top row, whose safe cells each take a move. */
export const COMB = ["*.*.*.*.*", ...Array(8).fill(".........")].join("\n");

export class Game {
  log = [];
  errors = [];
  origins = new Set();

  constructor(page, site) {
    Object.assign(this, { page, site });
    page.on("console", (message) => (message.type() === "error" ? this.errors : this.log).push(message.text()));
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.context().on("request", (request) => this.origins.add(new URL(request.url()).origin));
  }

  async load(query) {
    this.log.length = 0;
    await this.page.goto(`${this.site.url}?${query}&log=debug`);
    await this.page.locator("#loading").waitFor({ state: "hidden" });
    assert.equal(await this.page.locator("#problem-detail").textContent(), "");
    this.pixelRatio = await this.page.evaluate(() => devicePixelRatio);
    await this.until("the board", () => this.placement);
    await this.settle();
  }

  async until(what, condition) {
    const deadline = Date.now() + PATIENCE_MS;
    while (!(await condition())) {
      if (Date.now() > deadline) assert.fail([`waited in vain for ${what}`, ...this.log, ...this.errors].join("\n"));
      await sleep(50);
    }
  }

  /** Waits until the game has stopped drawing, so that a slow frame cannot stretch a tap. */
  settle() {
    return this.page.evaluate(async () => {
      const frame = () => new Promise(requestAnimationFrame);
      const deadline = performance.now() + 10_000;
      for (let quick = 0, last = await frame(); quick < 8 && last < deadline; ) {
        const now = await frame();
        quick = now - last < 25 ? quick + 1 : 0;
        last = now;
      }
    });
  }

  /** In CSS pixels. */
  get placement() {
    const line = this.log.map((text) => /board x=(-?\d+) y=(-?\d+) cell=(\d+)/.exec(text)).findLast(Boolean);
    if (!line) return undefined;
    const [x, y, cell] = line.slice(1).map((pixels) => pixels / this.pixelRatio);
    return { x, y, cell };
  }

  get outcome() {
    return /outcome=(won|lost)/.exec(this.log.join("\n"))?.[1];
  }

  centre(row, column) {
    const { x, y, cell } = this.placement;
    return { x: x + (column - 0.5) * cell, y: y + (row - 0.5) * cell };
  }

  click(row, column, button = "left") {
    const { x, y } = this.centre(row, column);
    return this.page.mouse.click(x, y, { button });
  }

  async assertWon() {
    await this.until("the game to end", () => this.outcome);
    assert.equal(this.outcome, "won");
  }

  assertClean() {
    assert.deepEqual(this.errors, []);
    assert.deepEqual([...this.origins], [new URL(this.site.url).origin]);
  }
}
