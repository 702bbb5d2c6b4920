// How many lines a second `quarters drive` answers for flap, with a tick in each: when the lines are sent without
// waiting, and when each waits for the last one's answer, as a bot's do.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const program = process.argv[2] ?? "build/quarters";
const ticks = 200_000;

/** The built-in bot's flight, so that the bird is in the air for every line. */
function recordFlight() {
  const folder = mkdtempSync(join(tmpdir(), "quarters-"));
  const file = join(folder, "flight.json");
  execFileSync(program, ["bot", "flap", "--ticks", String(ticks), "--record", file]);
  /** @type {{commands: [number, object][], hash: string}} */
  const { commands, hash } = JSON.parse(readFileSync(file, "utf8"));
  rmSync(folder, { recursive: true });
  const lines = Array(ticks).fill('{"commands":[],"ticks":1}\n');
  for (const [tick, command] of commands) lines[tick] = `${JSON.stringify({ commands: [command], ticks: 1 })}\n`;
  return { lines, hash };
}

/** @param {boolean} waits */
async function linesPerSecond(waits) {
  const drive = spawn(program, ["drive", "flap"], { stdio: ["pipe", "pipe", "inherit"] });
  await once(drive.stdout, "data");
  const began = performance.now();
  let sent = waits ? 1 : ticks;
  let last = Buffer.alloc(0);
  drive.stdout.on("data", (/** @type {Buffer} */ answer) => {
    last = Buffer.concat([last.subarray(-1000), answer]);
    if (answer.at(-1) !== 10 || drive.stdin.writableEnded) return;
    if (sent < ticks) drive.stdin.write(flight.lines[sent++]);
    else drive.stdin.end();
  });
  if (waits) drive.stdin.write(flight.lines[0]);
  else drive.stdin.end(flight.lines.join(""));
  await once(drive, "close");
  const seconds = (performance.now() - began) / 1000;
  if (!last.includes(flight.hash)) throw new Error("the driven flight did not end as the bot's did");
  return Math.round(ticks / seconds).toLocaleString("en");
}

const flight = recordFlight();
console.log(`drive    ${await linesPerSecond(false)} lines a second streamed, ${await linesPerSecond(true)} in turn`);
