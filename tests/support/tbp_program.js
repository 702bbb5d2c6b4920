// An outside program for --opponent-program. It stacks pieces flat in the middle, unless its first argument names a way to
// misbehave. It adds each line that it hears to the file that the second names.

import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [manner, log] = process.argv.slice(2);
const say = (message) => console.log(JSON.stringify(message));
const move = (type, x, y) => ({ location: { type, orientation: "north", x, y }, spin: "none" });
let queue = [];

function suggest() {
  if (manner === "crashes") process.exit(3);
  if (manner === "hangs") return;
  if (manner === "babbles") return console.log("thinking...");
  if (manner === "chatters") return console.log('{"type":"status"}\n'.repeat(2000));
  if (manner === "floods") return process.stdout.write("x".repeat(1 << 20));
  if (manner === "passes") return say({ type: "suggestion", moves: [] });
  if (manner === "floats") return say({ type: "suggestion", moves: [move(queue[0], 4, 10)] });
  // Only one of these rests on the stack, and the first cannot even be read.
  say({ type: "status" });
  say({ type: "suggestion", moves: [{}, ...Array.from({ length: 24 }, (_, y) => move(queue[0], 4, 23 - y))], move_info: { nodes: 1 } });
}

say({ type: "info", name: "Odd\u001b[2J one", version: "1", author: "", features: [], pid: process.pid });
if (log) appendFileSync(log, JSON.stringify({ type: "launched", pid: process.pid }) + "\n");
if (manner === "hangs") setInterval(() => {}, 1000);
for await (const line of createInterface({ input: process.stdin })) {
  if (log) appendFileSync(log, line + "\n");
  const message = JSON.parse(line);
  if (message.type === "rules") say(manner === "refuses" ? { type: "error", reason: "unsupported_rules" } : { type: "ready" });
  if (message.type === "start") queue = message.queue;
  if (message.type === "play") queue.shift();
  if (message.type === "new_piece") queue.push(message.piece);
  if (message.type === "suggest") suggest();
}
