import assert from "node:assert/strict";
import { inBoth, inChromium } from "../support/both.js";
import { at, base, firstWorker, isNear, rifleman, secondWorker, thing, yard } from "../support/outpost.js";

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

    await player.press("KeyB", "KeyD");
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

// With too few minerals for a barracks, and an enemy out in the fog.
const smallMap = {
  ...yard,
  fog: true,
  players: [{ minerals: 100 }, { control: "none" }],
  things: [...yard.things.filter((one) => one.kind !== "rifleman" && one.player !== 1), { kind: "depot", player: 1, x: 50.5, y: 30, hp: 150 }],
};
const ours = (view, kind) => view.things.filter((one) => one.kind === kind && one.player === 0);
const hasMinerals = (amount) => (view) => view.players[0].minerals >= amount;
const hasBarracks = (view) => ours(view, "barracks")[0]?.done;
const hasSquad = (view) => ours(view, "rifleman").length === 2;
const patience = 180;

async function expectVictory(player) {
  const end = await player.until((view) => view.status !== "playing", patience);
  assert.equal(end.status, "won");
  assert.ok(end.score >= 150 + 100, "it has mined what it lacked, and destroyed the depot");
}

// A button answers to what was last drawn, so each press waits for a frame.
function inTurn(player, act) {
  return async (...steps) => {
    for (const step of steps) {
      await act(step);
      await player.nextFrame();
    }
  };
}

inChromium("a whole game of outpost", {
  async "Mouse and keys mine, build a barracks, train riflemen and win"(player) {
    await player.open(smallMap);
    await player.drag(...at(24.8, 17), ...at(27.5, 22));
    await player.click(...at(23, 19.3), "right");
    await player.press("BracketRight", "BracketRight", "BracketRight", "BracketRight");
    await player.until(hasMinerals(150), patience);

    await player.press("KeyB", "KeyB");
    await player.click(...at(30, 15.5));
    await player.until((view) => hasBarracks(view) && hasMinerals(100)(view), patience);
    await player.click(...at(30, 15.5));
    await player.press("KeyR", "KeyR");
    await player.until(hasSquad, patience);

    // The minimap is 252 pixels wide.
    await player.press("F2", "KeyA");
    await player.click(1012 + 4.2 * 48, 41 + 4.2 * 29);
    await expectVictory(player);
  },

  "Taps alone do the same on an upright phone": [
    { hasTouch: true, viewport: { width: 390, height: 844 } },
    async (player) => {
      const world = (x, y) => [195 + (x - 30) * 24, 496 + (y - 20.5) * 19.2];
      const tool = (index) => [30 + 47 * index, 814];
      const key = (column, y) => [174 + 46 * column, y];
      const minimap = (x, y) => [10 + 2.3 * x, 81 + 2.3 * y];
      const tap = inTurn(player, (point) => player.page.touchscreen.tap(...point));
      const [speed, idleWorker, army, fastest] = [tool(0), tool(2), tool(3), tool(6)];
      const [build, barracks, train, attack] = [key(0, 172), key(1, 56), key(0, 108), key(4, 104)];

      await player.open(smallMap);
      await tap(world(26, 18.6), world(23, 19.3), idleWorker, tool(1), world(23, 20.3));
      await player.until((view) => ours(view, "worker").every((one) => one.order === "gather"));
      await tap(speed, fastest);
      await player.until(hasMinerals(150), patience);

      await tap(build, barracks, world(30, 15.5), world(30, 15.5));
      await player.until((view) => hasBarracks(view) && hasMinerals(100)(view), patience);
      await tap(world(30, 15.5), train, train);
      await player.until(hasSquad, patience);

      await tap(army, attack, minimap(48, 29));
      await expectVictory(player);
    },
  ],
});
