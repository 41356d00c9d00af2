import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE_MS } from "./browser.js";

/** Waits for a condition. `evidence` gives the lines to show if it never holds. */
export async function until(what, condition, evidence = () => []) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await condition())) {
    if (Date.now() > deadline) assert.fail([`waited in vain for ${what}`, ...evidence()].join("\n"));
    await sleep(50);
  }
}
