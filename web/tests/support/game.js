// The game in a page of Chromium.

import assert from "node:assert/strict";
import { GameLog } from "./game-log.js";
import { until } from "./until.js";

/** One click at the bottom opens all but the top row, whose safe cells each take a move. */
export const COMB = ["*.*.*.*.*", ...Array(8).fill(".........")].join("\n");

const MOST_CONTROLS = 30;

export class Game extends GameLog {
  origins = new Set();

  constructor(page, site) {
    super(page);
    this.site = site;
    page.on("console", (message) => (message.type() === "error" ? this.errors : this.log).push(message.text()));
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.context().on("request", (request) => this.origins.add(new URL(request.url()).origin));
  }

  async load(query) {
    await this.reopen(() => this.page.goto(`${this.site.url}?${query}&log=debug`));
    await this.until("the board", () => this.placement);
    await this.settle();
  }

  /** Waits for the game to start in the page that `navigate` leads to. */
  async reopen(navigate) {
    this.log.length = 0;
    await Promise.all([this.page.waitForEvent("load"), navigate()]);
    await this.page.locator("#loading").waitFor({ state: "hidden" });
    assert.equal(await this.page.locator("#problem-detail").textContent(), "");
    this.pixelRatio = await this.page.evaluate(() => devicePixelRatio);
  }

  /** The live region's last few lines. */
  spoken() {
    return this.page.locator("[aria-live] > *").allTextContents();
  }

  /**
   * Waits for the live region to say this, and gives the match. Moves that share a frame share a line, which names
   * the last and counts the cells of all: to hear one move alone, first hear the one before it.
   */
  async hear(pattern) {
    let lines = [];
    const match = () => pattern.exec(lines.join("\n"));
    const isSaid = async () => {
      lines = await this.spoken();
      return match();
    };
    await until(`the words ${pattern}`, isSaid, () => [...lines, ...this.errors]);
    return match();
  }

  /** Presses Tab until the live region names this control, and then Enter. */
  async choose(label) {
    const passed = [];
    while (passed.at(-1) !== label) {
      assert.ok(passed.length < MOST_CONTROLS, `no ${label} among ${passed.join(", ")}`);
      await this.page.keyboard.press("Tab");
      await this.settle();
      passed.push((await this.spoken()).at(-1));
    }
    await this.page.keyboard.press("Enter");
    await this.settle();
  }

  click(row, column, button = "left") {
    const { x, y } = this.centre(row, column);
    return this.page.mouse.click(x, y, { button });
  }

  assertClean() {
    assert.deepEqual(this.errors, []);
    assert.deepEqual([...this.origins], [new URL(this.site.url).origin]);
  }
}
