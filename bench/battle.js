// What a tick and a frame's draw list cost together in Chromium, with over 1,000 units of outpost fighting on screen.
// The page runs on a false clock that gives every frame one tick. The time is the processor's, on the page's thread.
// With a file name, it also saves a picture of the last frame.

import { launchChromium, PagePlayer } from "../tests/support/browser.js";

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
  // A tick takes at most 1,000 commands.
  const commands = things.map(({ player, x, y }, index) => [player, { do: "attack", player, units: [index + 1], x, y: height - y }]);
  // A replay that has ended is shown, and one that has not would wait for its player.
  commands.push([1000, { do: "surrender", player: 1 }]);
  return { replay: 1, setup: { game: "outpost", fog: true, terrain, players: [{}, {}], things }, commands, ticks: 1001 };
}

// Runs in the page. Painting is left out unless asked for, since a machine without a graphics card takes long over it.
function takeOverTime() {
  let now = 0;
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  let paints = false;
  const { drawElements } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.drawElements = function (...args) {
    if (paints) drawElements.apply(this, args);
  };
  performance.now = () => now;
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
  Object.assign(globalThis, {
    /**
     * @param {number} milliseconds
     * @param {boolean} painted
     */
    showFrame(milliseconds, painted) {
      now += milliseconds;
      paints = painted;
      for (const callback of waiting.splice(0)) callback(now);
    },
  });
}

const browser = await launchChromium();
const player = await PagePlayer.start(browser, { before: takeOverTime });
const { page } = player;
const devTools = await player.context.newCDPSession(page);
await devTools.send("Performance.enable", { timeDomain: "threadTicks" });

const showFrame = (milliseconds, painted = false) => page.evaluate(`showFrame(${milliseconds}, ${painted})`);

async function scriptMilliseconds() {
  const { metrics } = await devTools.send("Performance.getMetrics");
  return 1000 * metrics.find(({ name }) => name === "ThreadTime").value;
}

await page.evaluate((text) => quarters.open(text), JSON.stringify(battle()));
await showFrame(0);
await player.moveTo(640, 360);
for (let step = 0; step < 6; ++step) await page.mouse.wheel(0, 120);
for (let frame = 0; frame < 30; ++frame) await showFrame(0);

const costs = [];
const census = () => page.evaluate(() => (({ tick, things }) => ({ tick, units: things.length }))(quarters.view()));
const first = await census();
let last = first;
while (last.units >= 1000 && costs.length < 600) {
  for (let frame = 0; frame < 6; ++frame) {
    const before = await scriptMilliseconds();
    await showFrame(1000 / 24);
    costs.push((await scriptMilliseconds()) - before);
  }
  last = await census();
}
if (process.argv[2]) {
  await showFrame(1000 / 24, true);
  await page.screenshot({ path: process.argv[2] });
}
await player.close();
await browser.close();

if (Math.abs(last.tick - first.tick - costs.length) > 1) throw new Error(`${costs.length} frames played ${last.tick - first.tick} ticks`);
costs.sort((a, b) => a - b);
const mean = costs.reduce((sum, cost) => sum + cost) / costs.length;
const at = (share) => costs[Math.floor(share * (costs.length - 1))].toFixed(1);
console.log(`battle   ${first.units} to ${last.units} units in ${costs.length} frames`);
console.log(`         a tick and a frame: mean ${mean.toFixed(1)} ms, median ${at(0.5)}, 95th percentile ${at(0.95)}, worst ${at(1)}`);
if (mean >= budget) throw new Error(`the mean is over ${budget} ms`);
