// What a tick and a frame's draw list cost together in Chromium, with over 1,000 units of outpost fighting on screen.
// The page runs on a false clock at 48 frames a second, so every other frame has a tick.
// The time is the processor's, on the page's thread.
// With a file name, it also saves a picture of the last frame.

import { launchChromium } from "../tools/chromium.js";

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

// Runs in the page. The finished draw list is not handed to WebGL unless a picture is wanted.
function takeOverTime() {
  let now = 0;
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  let paints = false;
  const webGl = globalThis.WebGLRenderingContext.prototype;
  for (const name of ["clear", "bufferData", "drawElements"]) {
    const call = Reflect.get(webGl, name);
    Reflect.set(webGl, name, (/** @type {unknown[]} */ ...args) => {
      if (paints) call.apply(globalThis.document.querySelector("canvas")?.getContext("webgl"), args);
    });
  }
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
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
page.setDefaultTimeout(180_000);
await page.addInitScript(takeOverTime);
await page.goto(new URL("../build/web/index.html", import.meta.url).href);
await page.evaluate("quarters.ready");
const devTools = await page.context().newCDPSession(page);
await devTools.send("Performance.enable", { timeDomain: "threadTicks" });

/** @param {number} milliseconds */
const showFrame = (milliseconds, painted = false) => page.evaluate(`showFrame(${milliseconds}, ${painted})`);

async function threadMilliseconds() {
  const { metrics } = await devTools.send("Performance.getMetrics");
  return 1000 * Number(metrics.find(({ name }) => name === "ThreadTime")?.value);
}

await page.evaluate(`quarters.open(${JSON.stringify(JSON.stringify(battle()))})`);
await showFrame(0);
await page.mouse.move(640, 360);
for (let step = 0; step < 6; ++step) await page.mouse.wheel(0, 120);
for (let frame = 0; frame < 30; ++frame) await showFrame(0);

/** @param {() => Promise<unknown>} work */
async function costOf(work) {
  const before = await threadMilliseconds();
  await work();
  return (await threadMilliseconds()) - before;
}

// The thread also spends time on being asked, which is not the page's.
const askings = [];
for (let round = 0; round < 41; ++round) askings.push(await costOf(() => page.evaluate("0")));
const asking = askings.sort((a, b) => a - b)[20];
const costOfAFrame = async () => (await costOf(() => showFrame(1000 / 48))) - asking;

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
    between.push(await costOfAFrame());
    costs.push(await costOfAFrame());
  }
  last = await census();
}
if (process.argv[2]) {
  await showFrame(1000 / 24, true);
  await page.screenshot({ path: process.argv[2] });
}
await browser.close();

/** @param {number[]} list */
const meanOf = (list) => list.reduce((sum, cost) => sum + cost) / list.length;

/** @param {number[]} list */
function summary(list) {
  const sorted = [...list].sort((a, b) => a - b);
  /** @param {number} share */
  const at = (share) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(1);
  return `mean ${meanOf(list).toFixed(1)} ms, median ${at(0.5)}, 95th percentile ${at(0.95)}, worst ${at(1)}`;
}

if (last.tick - first.tick !== costs.length) throw new Error(`${last.tick - first.tick} ticks were played, not ${costs.length}`);
console.log(`battle   ${first.units} to ${last.units} units in ${costs.length} ticks; ${asking.toFixed(1)} ms of measuring is taken off each frame`);
console.log(`         a tick and a frame: ${summary(costs)}`);
console.log(`         a frame alone:      ${summary(between)}`);
if (meanOf(costs) >= budget) throw new Error(`a tick and a frame take more than ${budget} ms`);
