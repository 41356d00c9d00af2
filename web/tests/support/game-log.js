// The game in any browser, followed through its debug log.

import assert from "node:assert/strict";
import { until } from "./until.js";

export class GameLog {
  log = [];
  errors = [];

  constructor(page) {
    this.page = page;
  }

  until(what, condition) {
    return until(what, condition, () => [...this.log, ...this.errors]);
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

  async assertWon() {
    await this.until("the game to end", () => this.outcome);
    assert.equal(this.outcome, "won");
  }
}
