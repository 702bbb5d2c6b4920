import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { inBoth, inChromium } from "../support/both.js";
import { fingerOn, upright } from "../support/phone.js";

const hasCrashed = (view) => view.status === "lost";

inBoth("flap", {
  async "Space flaps once however long it is held, and R starts again"(player) {
    await player.open({ game: "flap", rules: "classic", seed: 7 });
    await sleep(200);
    assert.equal((await player.view()).status, "ready");

    await player.keyDown("Space");
    await sleep(900);
    await player.keyDown("Space");
    const first = await player.until(hasCrashed);
    await player.keyUp("Space");
    // One hop and the fall take 83 ticks, in which the first pipe comes this far.
    assert.equal(Math.round((543 - first.pipes[0].x) / 1.2), 83);
    assert.equal(first.bird.y, 600 - 24);

    await player.press("KeyR");
    await player.click(640, 400);
    const second = await player.until((view) => hasCrashed(view) && view.hash !== first.hash);
    assert.deepEqual(second.pipes, first.pipes);
  },
});

inChromium("flap on a phone", {
  "a tap flaps, and a tap beside the results is the next try": [
    upright,
    async (player) => {
      const finger = await fingerOn(player);
      await player.open({ game: "flap", rules: "classic" });
      await finger.tap(200, 780);
      const first = await player.until(hasCrashed);
      assert.equal(Math.round((543 - first.pipes[0].x) / 1.2), 83);

      await player.untilButton("Play again");
      await finger.tap(200, 820);
      await player.until((view) => hasCrashed(view) && view.hash !== first.hash);
    },
  ],

  "each finger flaps its own bird while others are down": [
    upright,
    async (player) => {
      const finger = await fingerOn(player);
      await player.open({ game: "flap", players: 4 });
      await finger.downTogether([50, 600], [240, 600], [340, 600]);
      // The bird that has not flapped hovers a while, and so outlasts the others.
      const end = await player.until((view) => view.players.some(({ status }) => status === "won"));
      assert.deepEqual(end.players.map(({ status }) => status), ["lost", "won", "lost", "lost"]);
    },
  ],

  "in practice, holding the button rewinds a crash": [
    upright,
    async (player) => {
      const finger = await fingerOn(player);
      await player.open({ game: "flap", practice: true });
      await finger.tap(200, 780);
      await player.until(hasCrashed);
      await finger.down(46, 798);
      const start = await player.until((view) => view.pipes[0].x === 543);
      assert.deepEqual([start.status, start.bird.y], ["playing", 300]);
      await finger.up();
      await player.until(hasCrashed);
    },
  ],
});
