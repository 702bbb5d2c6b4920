// What large battles of outpost cost in Chromium, in baselines: textbook A* on Aftershock, timed natively in this run.
// The page runs on a false clock at 48 frames a second, so every other frame has a tick.
// With a file name, it also saves a picture of the last frame.
import { execFileSync } from "node:child_process";
import { meanOf, openTimedPage, summary } from "./frames.js";

/** In milliseconds. It is not a number if the benchmark maps are not present. */
function baseline() {
  const args = ["--benchmark_filter=battle_baseline", "--benchmark_format=json"];
  const report = execFileSync(process.env.BENCHMARKS ?? "build/bench/benchmarks", args, { encoding: "utf8", stdio: "pipe" });
  return JSON.parse(report).benchmarks[0].baseline_us / 1000;
}

/**
 * @param {number} width
 * @param {number} height
 */
const plain = (width, height) => ({ game: "outpost", version: 2, fog: true, terrain: Array(height).fill(".".repeat(width)), players: [{}, {}] });

// The armies of `pitched_battle` in tests/support/outpost_theatre.hpp. Each file fights its way straight ahead.
function mixedArmies() {
  const [files, ranks] = [100, 28];
  const kinds = ["rifleman", "flamer", "rifleman", "medic", "rifleman", "buggy", "rifleman", "tank"];
  const height = 2 * ranks + 10;
  const things = [];
  const orders = [];
  for (const player of [0, 1]) {
    const back = player === 0 ? 1 : -1;
    for (let file = 0; file < files; ++file) {
      const units = [];
      for (let rank = 0; rank < ranks; ++rank)
        units.push(things.push({ kind: kinds[(file + 3 * rank) % kinds.length], player, x: 2.5 + file, y: height / 2 + back * (2.5 + rank) }));
      orders.push([0, { do: "attack", player, units, x: 2.5 + file, y: height / 2 - back * ranks }]);
    }
  }
  // A replay that has ended is shown, and one that has not would wait for its player.
  return { replay: 1, setup: { ...plain(files + 4, height), things }, commands: [...orders, [330, { do: "surrender", player: 1 }]], ticks: 331 };
}

/**
 * The two squares of `clash` in tests/support/outpost_scenes.hpp, each of which attacks the other's rear.
 * @param {number} ticks
 */
function riflemen(ticks) {
  const formations = [0, 1].map((player) => ({ kind: "rifleman", player, x: 20.5 + 110 * player, y: 20.5, count: 10_000, files: 100 }));
  const commands = [0, 1].map((player) => [0, { do: "attack", player, unit_runs: [[10_000 * player, 10_000]], x: 230 - 210 * player, y: 70 }]);
  return JSON.stringify({ replay: 1, setup: { ...plain(250, 140), formations }, commands: ticks > 0 ? commands : [], ticks });
}

const baselineBefore = baseline();
const { page, showFrame, open, calibrate, costOf, close } = await openTimedPage();
await open(mixedArmies());
await page.mouse.move(640, 360);
for (let step = 0; step < 12; ++step) await page.mouse.wheel(0, 120);
for (let frame = 0; frame < 90; ++frame) await showFrame(0);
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
while (last.units >= 5000 && costs.length < 300) {
  for (let frame = 0; frame < 20; ++frame) {
    between.push(await costOfAFrame(1000 / 48));
    costs.push(await costOfAFrame(1000 / 48));
  }
  last = await census();
}

/** @param {number} ticks */
const costOfVerifying = (ticks) => costOf(() => page.evaluate(`quarters.verify(${JSON.stringify(riflemen(ticks))}).tick`));
const opening = Math.min(await costOfVerifying(0), await costOfVerifying(0));
const tick = ((await costOfVerifying(300)) - opening) / 300;
await close();
if (last.tick - first.tick !== costs.length) throw new Error(`${last.tick - first.tick} ticks were played, not ${costs.length}`);

const yardstick = (baselineBefore + baseline()) / 2;
/** @param {number} milliseconds */
const inBaselines = (milliseconds) => (milliseconds / yardstick).toFixed(2);
const p99 = [...costs].sort((a, b) => a - b)[Math.floor(0.99 * (costs.length - 1))];
console.log(`battle   a baseline is ${yardstick.toFixed(1)} ms; ${asking.toFixed(1)} ms of measuring is taken off each frame`);
console.log(`         ${first.units} to ${last.units} mixed units on screen, over ${costs.length} ticks`);
console.log(`         a tick and a frame: ${inBaselines(meanOf(costs))} baselines (aim 1.2), 99th percentile ${inBaselines(p99)} (aim 2); ${summary(costs)}`);
console.log(`         a frame alone:      ${inBaselines(meanOf(between))} baselines; ${summary(between)}`);
console.log(`         a tick of 10,000 against 10,000, with fog: ${inBaselines(tick)} baselines (aim 1.4); ${tick.toFixed(1)} ms`);
