// Each faction builds what its flyer needs, trains that, flies it over water and uses an ability.

import assert from "node:assert/strict";
import { inChromium } from "../support/both.js";
import { at, isNear, yard } from "../support/outpost.js";

// The rest of the base is a head start, and the mod makes all that is made here quick.
function camp(faction, standing, made) {
  const places = [[30, 20.5], [26, 19], [35, 15.5], [21, 14.5], [21, 18.5], [21, 23.5]];
  return {
    ...yard,
    terrain: yard.terrain.map((row, y) => (y >= 24 && y < 28 ? `${row.slice(0, 25)}WWWW${row.slice(29)}` : row)),
    rules: { first_energy: 1, kinds: made.map((name) => ({ name, ticks: 12 })) },
    players: [{ faction, minerals: 2000, gas: 2000 }, { control: "none" }],
    things: [
      ...standing.map((kind, index) => ({ kind, player: 0, x: places[index][0], y: places[index][1] })),
      { kind: "depot", player: 1, x: 36.5, y: 28 },
    ],
  };
}

const [base, worker, site, third, lake, enemy] = [at(30, 20.5), at(26, 18.6), at(29.6, 15.4), at(35, 15.5), at(27, 26), at(36.5, 27.7)];
const ours = (view, kind) => view.things.find((one) => one.kind === kind && one.player === 0);
const hasSpent = (kind) => (view) => ours(view, kind).cooldowns?.length > 0 || ours(view, kind).energy < 190;

async function build(player, key, kind) {
  await player.click(...worker);
  await player.press("KeyB", key);
  await player.click(...site);
  return player.until((view) => ours(view, kind)?.done);
}

async function train(player, building, key, kind) {
  await player.click(...building);
  await player.press(key);
  await player.until((view) => ours(view, kind));
}

async function flyOverTheLake(player, kind) {
  await player.press("F2");
  await player.click(...lake, "right");
  const view = await player.until((each) => isNear(ours(each, kind), 27, 26));
  assert.equal(ours(view, kind).flies, true);
}

inChromium("outpost's factions", {
  async "The pioneers build an airfield, and a zeppelin fires its broadside"(player) {
    await player.open(camp("pioneers", ["headquarters", "worker", "factory", "radar"], ["airfield", "zeppelin"]));
    await player.press("BracketRight", "BracketRight");
    await build(player, "KeyI", "airfield");
    await train(player, site, "KeyE", "zeppelin");
    await flyOverTheLake(player, "zeppelin");
    await player.press("KeyX");
    await player.click(...enemy);
    await player.until(hasSpent("zeppelin"));
  },

  async "The bloom grows a canopy out of its grub, hatches a hornet, and a weaver tangles"(player) {
    await player.open(camp("bloom", ["heart", "grub", "gland", "hollow"], ["canopy", "hornet", "weaver"]));
    assert.equal(ours(await build(player, "KeyC", "canopy"), "grub"), undefined);
    await train(player, base, "KeyH", "hornet");
    await flyOverTheLake(player, "hornet");
    await train(player, base, "KeyV", "weaver");
    await player.press("F2", "KeyF");
    await player.click(...at(33, 25));
    const { zones } = await player.until((view) => view.zones?.length > 0);
    assert.ok(zones[0].ability === "tangle" && isNear(zones[0], 33, 25));
  },

  async "The vigil begins an aerie in the light, makes a seraph, and a cantor calls a flare"(player) {
    await player.open(camp("vigil", ["sanctum", "tender", "arch", "foundry"], ["aerie", "seraph", "cantor"]));
    await build(player, "KeyI", "aerie");
    await train(player, site, "KeyS", "seraph");
    await flyOverTheLake(player, "seraph");
    await train(player, third, "KeyC", "cantor");
    await player.press("F2", "KeyF");
    await player.click(...at(36, 22));
    await player.until(hasSpent("cantor"));
  },
});
