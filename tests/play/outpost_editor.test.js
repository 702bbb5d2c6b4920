import assert from "node:assert/strict";
import { inChromium } from "../support/both.js";

// The middles of the buttons.
const buttons = { start: [37, 225], myMaps: [157, 23], save: [228, 23], firstMap: [600, 360] };

inChromium("the map editor", {
  async "a map drawn with the mouse is saved, opened in a new page and mined on"(player) {
    await player.choose("Editor");
    await player.drag(330, 120, 360, 260);
    await player.click(...buttons.start);
    await player.click(560, 370);
    await player.click(820, 560);
    await player.click(...buttons.save);
    await player.untilStored("levels/outpost/");

    await player.openTab();
    await player.choose("Editor");
    await player.click(...buttons.myMaps);
    await player.click(...buttons.firstMap);
    await player.press("Tab");
    const { terrain, things } = await player.view();
    const bases = things.filter((thing) => thing.kind === "headquarters");
    assert.deepEqual(bases.map((base) => base.player), [0, 1]);
    assert.ok(terrain.filter((row) => row.includes("@")).length > 12);

    // The view opens with the headquarters in the middle, and a tile is 48 pixels wide and 38.4 deep.
    const at = ({ x, y }) => [640 + (x - bases[0].x) * 48, 360 + (y - bases[0].y) * 38.4];
    const [patch] = things.filter((thing) => thing.kind === "minerals").sort((a, b) => Math.hypot(a.x - bases[0].x, a.y - bases[0].y) - Math.hypot(b.x - bases[0].x, b.y - bases[0].y));
    await player.drag(300, 100, 980, 620);
    await player.click(...at(patch), "right");
    await player.until((view) => view.players[0].minerals > 50);
  },
});
