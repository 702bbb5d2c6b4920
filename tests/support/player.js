// What the page and the window have in common, so that one scenario can be played in both.
//
// A player has: open(setup), press(key), keyDown(key), keyUp(key), moveTo(x, y), buttonDown(button),
// buttonUp(button), view() and close(). Keys are KeyboardEvent codes, and places are in a
// window of 1280 x 720.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

// In seconds. It only keeps a fault from hanging the run, so it is far more than a loaded machine needs.
export const patience = 120;

// The first true value that `look` gives. A slow machine only makes this take longer.
export async function eventually(look, seconds = patience) {
  for (const end = Date.now() + 1000 * seconds; ; await sleep(50)) {
    const value = await look();
    if (value) return value;
    assert.ok(Date.now() < end, `gave up waiting for ${look}`);
  }
}

function watchCopying() {
  const clipboard = Object.getPrototypeOf(navigator.clipboard);
  const { writeText } = clipboard;
  globalThis.hasCopied = false;
  clipboard.writeText = (text) => writeText.call(navigator.clipboard, text).finally(() => (globalThis.hasCopied = true));
}

export class Player {
  // Chooses a button of the page that copies, and waits, since a browser writes its clipboard some time after the click.
  async copyWith(name) {
    await this.evaluate(watchCopying);
    await this.choose(name);
    await eventually(() => this.evaluate(() => globalThis.hasCopied));
  }

  async click(x, y, button = "left") {
    await this.moveTo(x, y);
    await this.buttonDown(button);
    await this.buttonUp(button);
  }

  async drag(fromX, fromY, toX, toY) {
    await this.moveTo(fromX, fromY);
    await this.buttonDown("left");
    await this.moveTo((fromX + toX) / 2, (fromY + toY) / 2);
    await this.moveTo(toX, toY);
    await this.buttonUp("left");
  }

  // The first view that passes the test. A slow machine only makes this take longer.
  async until(test, seconds = patience) {
    for (const end = Date.now() + 1000 * seconds; ; await sleep(this.pollInterval)) {
      const view = await this.view();
      if (test(view)) return view;
      assert.ok(Date.now() < end, `gave up waiting for ${test}; the view was ${JSON.stringify(view).slice(0, 1500)}`);
    }
  }
}
