// Headless Chromium, drawing in software.

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { chromium } from "playwright-core";

/** How long any one step may take. The unoptimised game starts slowly. */
export const PATIENCE_MS = 1000 * Number(process.env.E2E_TIMEOUT ?? 120);

export const DESKTOP = { viewport: { width: 640, height: 560 } };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** The path of the first of these on `PATH`. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(path.delimiter);
  const found = folders.flatMap((folder) => names.map((name) => path.join(folder, name))).find(fs.existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH. docs/development.md says what the tests need`);
  return found;
}

/** With a profile on disk: a private window's cache is too small for the unoptimised game. */
export async function openPage(test, device, flags = []) {
  const profile = fs.mkdtempSync(path.join(os.tmpdir(), "minesweeper-profile-"));
  // With an emulated pixel ratio alone, Chromium would measure the canvas at the real screen's.
  const screen = `--force-device-scale-factor=${device.deviceScaleFactor ?? 1}`;
  const context = await chromium.launchPersistentContext(profile, {
    locale: "en",
    ...device,
    executablePath: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking", screen, ...flags],
  });
  test.after(async () => {
    await context.close();
    fs.rmSync(profile, { recursive: true, maxRetries: 5 });
  });
  context.setDefaultTimeout(PATIENCE_MS);
  return context.pages()[0];
}
