// Firefox and WebKit as Debian ships them, which Playwright cannot drive. Neither has WebGL without a
// screen, so each gets an X server of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { PATIENCE_MS, findProgram } from "./browser.js";
import { until } from "./until.js";

export const FIREFOX = {
  driver: "geckodriver",
  capabilities: () => ({
    "moz:firefoxOptions": {
      binary: findProgram("firefox-esr", "firefox"),
      prefs: { "webgl.force-enabled": true },
    },
  }),
};

// The driver's own choice of browser is the MiniBrowser of its package.
export const WEBKIT = { driver: "WebKitWebDriver", capabilities: () => ({}) };

const BUTTONS = { left: 0, right: 2 };

async function freePort() {
  const server = net.createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Ends a process that leads a group, and the browser's processes in it. */
async function stop(child) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  process.kill(-child.pid);
  await once(child, "exit");
}

export async function openSession(test, browser) {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "minesweeper-browser-"));
  const children = [];
  const start = (name, args, options) => {
    children.unshift(spawn(findProgram(name), args, { detached: true, ...options }));
    return children[0];
  };
  test.after(async () => {
    for (const child of children) await stop(child);
    fs.rmSync(home, { recursive: true, maxRetries: 10 });
  });

  const screen = start("Xvfb", ["-displayfd", "1", "-screen", "0", "1024x800x24", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(screen.stdout, "data", { signal: AbortSignal.timeout(PATIENCE_MS) });
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: home,
    LANG: "C.UTF-8",
    DISPLAY: `:${String(display).trim()}`,
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
  };
  const port = await freePort();
  start(browser.driver, [`--port=${port}`], { env, stdio: "ignore" });

  const address = `http://127.0.0.1:${port}`;
  const post = async (route, body) => {
    const response = await fetch(address + route, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${browser.driver}: ${value.error}: ${value.message}`);
    return value;
  };
  await until(browser.driver, () => fetch(`${address}/status`).catch(() => false));
  const alwaysMatch = { timeouts: { script: PATIENCE_MS }, ...browser.capabilities() };
  const { sessionId, capabilities } = await post("/session", { capabilities: { alwaysMatch } });
  test.diagnostic(`${capabilities.browserName} ${capabilities.browserVersion}`);
  const command = (name, body) => post(`/session/${sessionId}/${name}`, body);

  return {
    goto: (url) => command("url", { url }),
    evaluate: (work) => command("execute/sync", { script: `return (${work})()`, args: [] }),

    click({ x, y }, name = "left") {
      const button = BUTTONS[name];
      const move = { type: "pointerMove", x: Math.round(x), y: Math.round(y) };
      const actions = [move, { type: "pointerDown", button }, { type: "pointerUp", button }];
      return command("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },

    press(value) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
      return command("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
  };
}
