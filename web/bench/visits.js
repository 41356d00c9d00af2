// The time and the bytes from a link to the first screen.

/** Runs in the page. The game has shown when its cover goes, and a bare page with its first drawing. */
function watchForFirstScreen() {
  globalThis.shown = new Promise((resolve) => {
    const show = () => resolve(performance.now());
    const cover = () => document.getElementById("loading");
    new MutationObserver(() => cover()?.hidden && show()).observe(document, { subtree: true, attributeFilter: ["hidden"] });
    for (const name of ["drawArrays", "drawArraysInstanced", "drawElements", "drawElementsInstanced"]) {
      const draw = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...values) {
        if (!cover()) requestAnimationFrame(show);
        return draw.apply(this, values);
      };
    }
  });
}

async function visit(page, host) {
  await page.goto("about:blank");
  host.sent = 0;
  await page.goto(host.url, { waitUntil: "commit" });
  await page.waitForFunction(() => globalThis.shown);
  const bytes = host.sent;
  if (await page.locator("#problem").isVisible()) throw new Error(await page.locator("#problem").innerText());
  return { bytes, seconds: (await page.evaluate(() => globalThis.shown)) / 1000 };
}

/** `page` is of a new profile. */
export async function measureVisits(page, host) {
  await page.addInitScript(watchForFirstScreen);
  const first = await visit(page, host);
  await page.waitForFunction(() => !document.getElementById("loading") || navigator.serviceWorker.controller);
  return { first, second: await visit(page, host) };
}
