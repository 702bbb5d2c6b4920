import assert from "node:assert/strict";
import { inBoth, inChromium } from "../support/both.js";

const yard = {
  game: "outpost",
  terrain: Array(40).fill(".".repeat(60)),
  players: [{ minerals: 150 }, {}],
  things: [
    { kind: "headquarters", player: 0, x: 30, y: 20.5 },
    { kind: "worker", player: 0, x: 26, y: 19 },
    { kind: "worker", player: 0, x: 26, y: 21 },
    { kind: "rifleman", player: 0, x: 30, y: 25 },
    { kind: "minerals", x: 23, y: 19.5 },
    { kind: "minerals", x: 23, y: 20.5 },
    { kind: "depot", player: 1, x: 38.5, y: 27, hp: 12 },
  ],
};
const [base, firstWorker, secondWorker, rifleman] = [1, 2, 3, 4];

// The view opens with the headquarters in the middle, and a tile is 48 pixels wide and 38.4 deep.
const at = (x, y) => [640 + (x - 30) * 48, 360 + (y - 20.5) * 38.4];
const thing = (view, id) => view.things.find((one) => one.id === id);
const isNear = (one, x, y) => Math.hypot(one.x - x, one.y - y) < 0.5;

inBoth("outpost", {
  async "A box selects the workers, a right click mines, and one of them builds a depot"(player) {
    await player.open(yard);
    await player.drag(...at(24.8, 17), ...at(27.5, 22));
    await player.click(...at(23, 19.3), "right");
    const mining = await player.until((view) => view.players[0].minerals >= 166);
    assert.deepEqual(
      [firstWorker, secondWorker, rifleman].map((id) => thing(mining, id).order),
      ["gather", "gather", "idle"],
    );

    await player.press("KeyD");
    await player.click(...at(30, 20.5));
    await player.click(...at(27.5, 15));
    const isOwnDepot = (one) => one.kind === "depot" && one.player === 0;
    const building = await player.until((view) => view.things.some(isOwnDepot));
    const { x, y, done } = building.things.find(isOwnDepot);
    assert.deepEqual({ x, y, done }, { x: 27.5, y: 15, done: false });
    assert.deepEqual([firstWorker, secondWorker].map((id) => thing(building, id).order).sort(), ["build", "gather"]);
    assert.equal(building.players[0].minerals, 150 + building.score - 100);
  },

  async "The headquarters trains, and a rifleman moves and then destroys the enemy's base"(player) {
    await player.open(yard);
    await player.click(...at(30, 20.5));
    await player.press("KeyW");
    await player.until((view) => view.players[0].minerals === 100 && view.players[0].supply === 4);

    await player.click(...at(30, 24.6));
    await player.click(...at(27, 26), "right");
    await player.until((view) => isNear(thing(view, rifleman), 27, 26) && thing(view, rifleman).order === "idle");

    await player.click(...at(38.5, 27), "right");
    const end = await player.until((view) => view.status === "won");
    assert.equal(end.winner, 0);
    assert.equal(thing(end, base).hp, 1500);
  },
});

inChromium("outpost by touch", {
  "A tap selects a worker, and another sends it to mine": [
    { hasTouch: true },
    async (player) => {
      await player.open(yard);
      await player.page.touchscreen.tap(...at(26, 18.6));
      await player.page.touchscreen.tap(...at(23, 19.3));
      const view = await player.until((seen) => thing(seen, firstWorker).order === "gather");
      assert.equal(thing(view, secondWorker).order, "idle");
    },
  ],
});
