import { after, before, describe, it } from "node:test";
import { startXvfb } from "../../tools/xvfb.js";
import { PagePlayer, launchChromium } from "./browser.js";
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

export function inBoth(title, scenarios) {
  inChromium(title, scenarios);
  inWindow(title, scenarios);
}
