// How late rooms' ticks come, first in peace and then while 32 addresses send replays as fast as they are answered.
// Each replay would take minutes to check, and every eighth address pads its own to 8 MB. It exits 1 if it misses its aim.

import { fork } from "node:child_process";
import { once } from "node:events";
import { getPriority, setPriority } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { WebSocket } from "ws";
import { ask, newFolder, report, serve } from "./server.js";

const rate = 24;
const seconds = 15;

/** @param {string} address */
async function flood(address) {
  // Those who flood a server do not use its processors to do so.
  setPriority(Math.min(19, getPriority() + 10));
  process.on("disconnect", () => process.exit());
  const setup = { game: "tether", width: 4096, height: 4096, length: 2000, goal: { x: 300, y: 200 }, shapes: [] };
  const replayOf = (/** @type {number[][]} */ places) => JSON.stringify({ replay: 1, setup, commands: places.map(([x, y], tick) => [tick, { do: "point", x, y }]) });
  await ask(`${address}api/gallery`, 0, JSON.stringify({ name: "Maker", title: "Vast", setup: JSON.stringify(setup), replay: replayOf([[300, 200]]) }));
  const costly = JSON.stringify({ name: "Flooder", replay: replayOf(Array.from({ length: 20_000 }, (_, tick) => [tick % 2 ? 10 : 4000, tick % 4 < 2 ? 1000 : 4000])) });
  // Eight at a time from each are more than the queue holds.
  for (let sender = 0; sender < 32 * 8; ++sender) {
    const visitor = 1 + (sender % 32);
    const body = visitor % 8 === 0 ? costly.padEnd(8_000_000) : costly;
    (async () => {
      for (;;) await Promise.all([ask(`${address}api/entries`, visitor, body).catch(() => {}), sleep(2000)]);
    })();
  }
}

/**
 * For each tick of a room, it notes when that came, less when it was due by some fixed clock.
 * @param {string} address
 */
async function watchRoom(address) {
  const socket = new WebSocket(`${address.replace("http", "ws")}rooms`);
  /** @type {number[]} */
  const offsets = [];
  let heard = 0;
  socket.on("message", (/** @type {Buffer} */ text) => {
    const { type, until } = JSON.parse(String(text));
    if (type === "welcome") socket.send(JSON.stringify({ type: "begin" }));
    while (type === "ticks" && heard < until[0]) offsets.push(performance.now() - (1000 * ++heard) / rate);
  });
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "hello", build: { edition: 1, rules: "flood" }, key: "", name: "Someone", is_program: true }));
  socket.send(JSON.stringify({ type: "choose", plan: { text: "x", style: "lockstep", seats: [0], ticks_per_second: rate } }));
  return offsets;
}

async function measure() {
  const { address } = await serve(["--data", newFolder(), "--check-seconds", "5"]);
  const rooms = await Promise.all(Array.from({ length: 8 }, () => watchRoom(address)));
  await sleep(1000 * seconds);
  const inPeace = rooms.map((offsets) => offsets.length);
  const flooders = fork(fileURLToPath(import.meta.url), [address]);
  await sleep(1000 * seconds);
  const delays = rooms.map((offsets) => offsets.map((offset) => offset - Math.min(...offsets)));
  const metrics = await (await fetch(`${address}metrics`)).text();
  const metric = (/** @type {string} */ name) => Math.round(Number(metrics.match(new RegExp(`^quarters_${name} (.*)`, "m"))?.[1]));
  flooders.kill("SIGKILL");

  report("the delay of a tick, in peace", delays.flatMap((room, index) => room.slice(rate, inPeace[index])));
  report("the delay of a tick, in a flood of replays", delays.flatMap((room, index) => room.slice(inPeace[index])));
  console.log(`server   the flood: ${metric("api_requests_total")} uploads, ${metric("check_seconds_total")} s of finished checks, ${metric("checks_waiting")} waiting`);
  process.exit();
}

await (process.argv[2] ? flood(process.argv[2]) : measure());
