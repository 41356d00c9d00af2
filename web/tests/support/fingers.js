// Real touch events, through the DevTools protocol.

import { setTimeout as sleep } from "node:timers/promises";

const STEPS = 4;

export async function fingersOn(game) {
  const devtools = await game.page.context().newCDPSession(game.page);
  const send = (type, points = []) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  const lift = async () => {
    await send("touchEnd");
    await game.settle();
  };
  return {
    async tap(point) {
      await Promise.all([send("touchStart", [point]), lift()]);
    },

    async hold(point, milliseconds) {
      await send("touchStart", [point]);
      await sleep(milliseconds);
      await lift();
    },

    /** Each stroke is one finger's `[from, to]`. */
    async slide(...strokes) {
      const at = (share) =>
        strokes.map(([from, to]) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }));
      await Promise.all([send("touchStart", at(0)), send("touchMove", at(1 / STEPS))]);
      for (let step = 2; step <= STEPS; step++) await send("touchMove", at(step / STEPS));
      await lift();
    },
  };
}
