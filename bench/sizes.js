// How long input past each limit takes to be refused, and how time and memory grow below the limits.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { pastEachLimit, underMemoryCap } from "./past_limits.js";

const program = fileURLToPath(new URL("../build/quarters", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "quarters-"));
const print = (/** @type {object} */ figures) => console.log(JSON.stringify(figures));
const count = (/** @type {number} */ length) => Array.from({ length }, (_, index) => index);

for (const [limit, { make }] of Object.entries(pastEachLimit)) {
  const call = make(folder);
  const began = performance.now();
  const { status } = underMemoryCap(program, call);
  print({ past: limit, status, ms: Math.round(performance.now() - began) });
}

// The string's head circles above the shapes for a minute, or for ten.
const circling = (/** @type {number} */ ticks) =>
  count(ticks).map((tick) => [tick, { do: "point", x: 30 + Math.round(20 * Math.sin(tick / 20)), y: 200 + Math.round(20 - 20 * Math.cos(tick / 20)) }]);
const shapes = (/** @type {number} */ number) =>
  count(number).map((index) => ({ kind: "oval", x: 120 + (index % 40) * 10, y: 20 + Math.floor(index / 40) * 18, width: 6, height: 6 }));

/** @param {number} times The area, and the number of units, as a multiple of the usual. */
function marchingMap(times) {
  const side = Math.round(128 * Math.sqrt(times));
  const terrain = count(side).map((y) => count(side).map((x) => (y > 40 && x % 16 < 3 && y % 16 < 3 ? "@" : ".")).join(""));
  const things = count(100 * times).map((index) => ({ kind: "rifleman", player: 0, x: 2.5 + (index % 100), y: 2.5 + Math.floor(index / 100) }));
  const march = { do: "move", units: things.map((_, index) => index + 1), x: side - 6, y: side - 6 };
  return { setup: { game: "outpost", terrain, players: [{}], things }, commands: [[0, march]], ticks: 600 };
}

/** @type {Record<string, (times: number) => object>} */
const jobs = {
  "a level of 50 shapes, for a minute": (times) => ({ setup: { game: "tether", shapes: shapes(50 * times) }, commands: circling(3600) }),
  "a map of 128 x 128 with 100 marching units, for 600 ticks": marchingMap,
  "a replay of 36,000 commands": (times) => ({ setup: { game: "tether", shapes: shapes(50) }, commands: circling(36_000 * times) }),
};

for (const [job, make] of Object.entries(jobs)) {
  for (const times of [1, 10]) {
    const file = join(folder, "job.json");
    const replay = /** @type {{ commands: unknown[], ticks?: number }} */ (make(times));
    writeFileSync(file, JSON.stringify({ replay: 1, ...replay }));
    const began = performance.now();
    const { stdout, stderr } = spawnSync("time", ["--format=%M", program, "verify", file], { encoding: "utf8", maxBuffer: 1 << 28 });
    const ms = Math.round(performance.now() - began);
    if (JSON.parse(stdout || "{}").tick !== (replay.ticks ?? replay.commands.length)) throw new Error(`${job} was not played through: ${stderr}`);
    print({ job, times, ms, megabytes: Math.round(Number(stderr) / 1024) });
  }
}
rmSync(folder, { recursive: true });
