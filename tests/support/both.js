import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { startXvfb } from "../../tools/xvfb.js";
import { PagePlayer, launchChromium } from "./browser.js";
import { BrowserWindowPlayer } from "./browser_window.js";
import { serveSite } from "./site.js";
import { WindowPlayer } from "./window.js";

async function playAndClose(player, scenario) {
  try {
    await scenario(player);
  } finally {
    await player.close();
  }
}

// Scenarios are {name: async (player) => {}}. One for the page may be [options, scenario].
export function inChromium(title, scenarios) {
  describe(`${title} in Chromium`, () => {
    let browser;
    before(async () => (browser = await launchChromium()));
    after(() => browser.close());
    for (const [name, entry] of Object.entries(scenarios)) {
      const [options, scenario] = Array.isArray(entry) ? entry : [{}, entry];
      it(name, async () => playAndClose(await PagePlayer.start(browser, options), scenario));
    }
  });
}

export function inWindow(title, scenarios) {
  describe(`${title} in a window`, () => {
    let xvfb;
    before(async () => (xvfb = await startXvfb()));
    after(() => xvfb.stop());
    for (const [name, scenario] of Object.entries(scenarios)) it(name, () => playAndClose(new WindowPlayer(xvfb.display), scenario));
  });
}

// The scenarios share one window, and each starts in the menu. They get the player, and the host that serves the page.
export function inBrowserWindow(engine, title, scenarios, { settings, host } = {}) {
  describe(`${title} in a window of ${engine}`, () => {
    let player, site;
    before(async () => {
      site = await serveSite(host);
      player = await BrowserWindowPlayer.start(engine, settings);
      await player.fitWindow();
    });
    after(async () => {
      site.stop();
      await player?.close();
    });
    let visits = 0;
    for (const [name, scenario] of Object.entries(scenarios)) {
      it(name, async () => {
        await player.visit(`${site.address}?visit=${++visits}`);
        await scenario(player, site);
        assert.deepEqual(await player.evaluate(() => globalThis.problems ?? []), []);
      });
    }
  });
}

export function inBoth(title, scenarios) {
  inChromium(title, scenarios);
  inWindow(title, scenarios);
}
