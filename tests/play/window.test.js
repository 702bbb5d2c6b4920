import assert from "node:assert/strict";
import { inWindow } from "../support/both.js";
import { patience } from "../support/player.js";

inWindow("the desktop program", {
  async "the menu starts a game, and the pointer still lands after a resize"(player) {
    await player.launch();
    await player.press("ArrowRight", "Enter");
    assert.equal((await player.until((view) => view)).game, "tether");

    // At 732 x 512 the field has a pixel of the screen for each of its own, from (66, 64).
    await player.xdotool("windowsize", "--sync", player.window, 732, 512, "sleep", 0.5);
    await player.click(66 + 30, 64 + 200);
    await player.moveTo(66 + 90, 64 + 120);
    const [x, y] = (await player.until((view) => view.status === "playing")).string[0];
    assert.ok(Math.hypot(x - 90, y - 120) < 1, `${x}, ${y}`);
  },

  async "losing the focus pauses the game"(player) {
    await player.open("blocks");
    const desktop = await player.xdotool("search", "--maxdepth", 0, "--name", "");
    // It has the focus to lose, once it has answered a key.
    await player.view();
    await player.xdotool("windowfocus", desktop);
    // Only a pause writes the record of a game that is still on.
    assert.equal((await player.takeRecord(patience)).status, "playing");
  },
});
