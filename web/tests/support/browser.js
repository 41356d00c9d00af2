// Headless Chromium, drawing in software.

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { chromium } from "playwright-core";

/** How long any one step may take. The unoptimised game starts slowly. */
export const PATIENCE_MS = 1000 * Number(process.env.E2E_TIMEOUT ?? 120);

export const DESKTOP = { viewport: { width: 640, height: 560 } };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

function findChromium() {
  const candidates = process.env.PATH.split(path.delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => path.join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? candidates.find(fs.existsSync);
  if (!found) throw new Error("install Chromium, or set CHROMIUM to its path");
  return found;
}

/** With a profile on disk: a private window's cache is too small for the unoptimised game. */
export async function openPage(test, device, flags = []) {
  const profile = fs.mkdtempSync(path.join(os.tmpdir(), "minesweeper-profile-"));
  const context = await chromium.launchPersistentContext(profile, {
    locale: "en",
    ...device,
    executablePath: findChromium(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking", ...flags],
  });
  test.after(async () => {
    await context.close();
    fs.rmSync(profile, { recursive: true, maxRetries: 5 });
  });
  context.setDefaultTimeout(PATIENCE_MS);
  return context.pages()[0];
}
