// How soon the desktop program shows its first frame, and the most memory that it then uses, under Xvfb.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, openSync, readFileSync, readSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { startXvfb } from "../tools/xvfb.js";

const folder = mkdtempSync(join(tmpdir(), "quarters-"));
const xvfb = await startXvfb(["-fbdir", folder]);
const screenFile = join(folder, "Xvfb_screen0");
const screen = openSync(screenFile, "r");

/** Whether a row near the bottom of the screen has anything in it but black. */
function screenIsLit() {
  const row = Buffer.alloc(1280 * 4);
  readSync(screen, row, 0, row.length, statSync(screenFile).size - 20 * row.length);
  return row.some((byte, index) => byte !== 0 && index % 4 !== 3);
}

/**
 * @param {string[]} args
 * @param {number} seconds How long to let it run.
 */
async function measure(args, seconds) {
  while (screenIsLit()) await sleep(5);
  const env = { ...process.env, DISPLAY: xvfb.display, XDG_DATA_HOME: folder, SDL_AUDIODRIVER: "dummy" };
  const began = performance.now();
  const program = spawn("build/quarters", args, { env, stdio: "inherit" });
  while (!screenIsLit()) {
    if (program.exitCode !== null) throw new Error("the program ended without a frame");
    await sleep(2);
  }
  const milliseconds = performance.now() - began;
  await sleep(1000 * seconds);
  const kilobytes = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${program.pid}/status`, "utf8"))?.[1]);
  program.kill();
  await once(program, "exit");
  return { milliseconds, megabytes: (kilobytes * 1024) / 1e6 };
}

for (const args of [[], ...["outpost", "tether", "blocks", "flap"].map((game) => ["play", game])]) {
  const runs = [];
  for (const seconds of [0, 0, 0, 0, 10]) runs.push(await measure(args, seconds));
  const median = runs.map((run) => run.milliseconds).sort((a, b) => a - b)[2];
  const most = Math.max(...runs.map((run) => run.megabytes));
  console.log(`${(args[1] ?? "menu").padEnd(8)} first frame ${median.toFixed(0)} ms, peak memory ${most.toFixed(0)} MB`);
}
console.log(`page     ${(gzipSync(readFileSync("build/web/index.html")).length / 1e6).toFixed(2)} MB gzipped`);

await xvfb.stop();
rmSync(folder, { recursive: true });
