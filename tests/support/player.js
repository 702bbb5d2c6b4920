// What the page and the window have in common, so that one scenario can be played in both.
//
// A player has: open(setup), press(key), keyDown(key), keyUp(key), moveTo(x, y), buttonDown(button),
// buttonUp(button), view() and close(). Keys are KeyboardEvent codes, and places are in a
// window of 1280 x 720.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

// The first true value that `look` gives. A slow machine only makes this take longer.
export async function eventually(look, seconds = 60) {
  for (const end = Date.now() + 1000 * seconds; ; await sleep(50)) {
    const value = await look();
    if (value) return value;
    assert.ok(Date.now() < end, `gave up waiting for ${look}`);
  }
}

export class Player {
  async press(...keys) {
    for (const key of keys) {
      await this.keyDown(key);
      await this.keyUp(key);
    }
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
  async until(test, seconds = 60) {
    for (const end = Date.now() + 1000 * seconds; ; await sleep(this.pollInterval)) {
      const view = await this.view();
      if (test(view)) return view;
      assert.ok(Date.now() < end, `gave up waiting for ${test}; the view was ${JSON.stringify(view).slice(0, 1500)}`);
    }
  }
}
