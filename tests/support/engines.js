// Starts each browser with its window, tabs and shortcuts, and with no way to any other machine.
//
// Each gives one tab, which has: goto(address), evaluate(function, ...arguments) and close(). One with no key for Back has back().

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { eventually } from "./player.js";
import { plainHost } from "./site.js";

const timeout = 120_000;
const pathOf = (program) => execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

// The page gets the second of two tabs, so that a key that goes to the first would hide it.
async function secondTabOf(options) {
  const browser = await puppeteer.launch({ headless: false, defaultViewport: null, timeout, ...options });
  const page = await browser.newPage();
  return {
    goto: (address) => page.goto(address, { timeout }),
    evaluate: (work, ...given) => page.evaluate(work, ...given),
    close: () => browser.close(),
  };
}

function chromium(env) {
  return secondTabOf({
    env,
    executablePath: process.env.CHROMIUM ?? pathOf("chromium"),
    args: [
      "--no-sandbox",
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-background-networking",
      "--disable-component-update",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${plainHost} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
}

function firefox(env, preferences = {}) {
  return secondTabOf({
    env,
    browser: "firefox",
    executablePath: pathOf("firefox-esr"),
    extraPrefsFirefox: {
      // Every name is this machine, and its own services are not asked for.
      "network.dns.forceResolve": "127.0.0.1",
      "network.proxy.type": 0,
      "network.trr.mode": 5,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "dom.push.connection.enabled": false,
      "services.settings.server": "data:,#remote-settings-dummy/v1",
      // Puppeteer would have the page think that it always has the focus.
      "focusmanager.testmode": false,
      "webgl.force-enabled": true,
      ...preferences,
    },
  });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

// WebKit's small browser fetches nothing of its own accord.
async function webKit(env) {
  const port = await freePort();
  const options = { env: { ...env, WEBKIT_DISABLE_DMABUF_RENDERER: "1" }, stdio: "ignore", detached: true };
  const driver = spawn("dbus-run-session", ["WebKitWebDriver", `--port=${port}`], options);
  const exit = once(driver, "exit");
  const stop = () => (process.kill(-driver.pid), exit);
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    await eventually(() => call("GET", "/status").catch(() => false));
    const { sessionId } = await call("POST", "/session", { capabilities: { alwaysMatch: { timeouts: { script: timeout } } } });
    const session = `/session/${sessionId}`;
    return {
      goto: (url) => call("POST", `${session}/url`, { url }),
      evaluate: (work, ...args) => call("POST", `${session}/execute/sync`, { script: `return (${work})(...arguments)`, args }),
      back: () => call("POST", `${session}/back`, {}),
      close: () => call("DELETE", session).finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

export const engines = { Chromium: chromium, Firefox: firefox, WebKit: webKit };
