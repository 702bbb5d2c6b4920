// What a tick and a frame's draw list cost together in Chromium, with over 1,000 units of outpost fighting on screen.
// The page runs on a false clock at 48 frames a second, so every other frame has a tick.
// With a file name, it also saves a picture of the last frame.

import { meanOf, openTimedPage, summary } from "./frames.js";

const budget = 8;
const [files, ranks] = [48, 13];
const kinds = ["rifleman", "flamer", "rifleman", "medic", "rifleman", "buggy", "rifleman", "tank"];

// The armies of `pitched_battle` in tests/support/outpost_theatre.hpp.
function battle() {
  const height = 2 * ranks + 10;
  const things = [0, 1].flatMap((player) =>
    Array.from({ length: files * ranks }, (_, index) => {
      const [file, rank] = [index % files, Math.floor(index / files)];
      const y = height / 2 + (player === 0 ? 1 : -1) * (2.5 + rank);
      return { kind: kinds[(file + 3 * rank) % kinds.length], player, x: 2.5 + file, y };
    }),
  );
  const terrain = Array(height).fill(".".repeat(files + 4));
  // An army a tick, since a tick takes at most 1,000 commands.
  const orders = things.map(({ player, x, y }, index) => [player, { do: "attack", player, units: [index + 1], x, y: height - y }]);
  // A replay that has ended is shown, and one that has not would wait for its player.
  const commands = [...orders, [400, { do: "surrender", player: 1 }]];
  return { replay: 1, setup: { game: "outpost", fog: true, terrain, players: [{}, {}], things }, commands, ticks: 401 };
}

const { page, showFrame, open, calibrate, close } = await openTimedPage();
await open(battle());
await page.mouse.move(640, 360);
for (let step = 0; step < 6; ++step) await page.mouse.wheel(0, 120);
for (let frame = 0; frame < 30; ++frame) await showFrame(0);

const { asking, costOfAFrame } = await calibrate();

/** @returns {Promise<{tick: number, units: number}>} */
const census = () => page.evaluate("(({ tick, things }) => ({ tick, units: things.length }))(quarters.view())");

// Until just after a tick, and well clear of it.
for (const { tick } = await census(); (await census()).tick === tick; ) await showFrame(1000 / 96);
await showFrame(1);

const costs = [];
const between = [];
const first = await census();
let last = first;
while (last.units >= 1000 && costs.length < 300) {
  for (let frame = 0; frame < 6; ++frame) {
    between.push(await costOfAFrame(1000 / 48));
    costs.push(await costOfAFrame(1000 / 48));
  }
  last = await census();
}
await close();

if (last.tick - first.tick !== costs.length) throw new Error(`${last.tick - first.tick} ticks were played, not ${costs.length}`);
console.log(`battle   ${first.units} to ${last.units} units in ${costs.length} ticks; ${asking.toFixed(1)} ms of measuring is taken off each frame`);
console.log(`         a tick and a frame: ${summary(costs)}`);
console.log(`         a frame alone:      ${summary(between)}`);
if (meanOf(costs) >= budget) throw new Error(`a tick and a frame take more than ${budget} ms`);
