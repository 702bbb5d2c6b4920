// How long an order in outpost takes to show on the page, and how evenly the game runs there, over a round trip of
// 100 ms with 20 ms of jitter. The other player is as near, and then 400 ms away.
// The clock and the frames are real. The draw list is not handed to WebGL, since painting without a graphics card
// would be all that is measured.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { launchChromium } from "../../tools/chromium.js";
import { delayingProxy } from "../../tools/delaying_proxy.js";
import { meanOf, summary } from "../frames.js";

const aim = 200;
const orders = 30;
const program = fileURLToPath(new URL("../../build/quarters", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "quarters-"));
const setup = join(folder, "setup.json");
// The view opens on the headquarters, with the rifleman below it.
const things = [
  { kind: "rifleman", player: 0, x: 30, y: 25 },
  { kind: "rifleman", player: 1, x: 58, y: 2 },
  { kind: "headquarters", player: 0, x: 30, y: 20.5 },
];
writeFileSync(setup, JSON.stringify({ game: "outpost", terrain: Array(40).fill(".".repeat(60)), players: [{}, {}], things }));

// Runs in the page. It notes the time from each right click to the first frame in which the rifleman walks, and the
// time between frames that show a new tick.
function watch() {
  for (const name of ["clear", "bufferData", "drawElements"]) Reflect.set(globalThis.WebGLRenderingContext.prototype, name, () => {});
  const notes = { delays: /** @type {number[]} */ ([]), gaps: /** @type {number[]} */ ([]), order: "", tick: 0 };
  let orderedAt = 0;
  let tickedAt = 0;
  globalThis.addEventListener("pointerdown", (event) => (orderedAt = event.button === 2 ? event.timeStamp : 0), true);
  const request = globalThis.requestAnimationFrame;
  globalThis.requestAnimationFrame = (draw) =>
    request((time) => {
      draw(time);
      const view = Reflect.get(globalThis, "quarters").view();
      if (!view) return;
      const now = performance.now();
      notes.order = view.things[0].order;
      if (orderedAt && notes.order === "move") {
        notes.delays.push(now - orderedAt);
        orderedAt = 0;
      }
      if (view.tick === notes.tick) return;
      if (notes.delays.length > 0) notes.gaps.push(now - tickedAt);
      notes.tick = view.tick;
      tickedAt = now;
    });
  Object.assign(globalThis, { notes });
}

const server = spawn(program, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
const browser = await launchChromium();

/**
 * @param {string} address
 * @param {number} othersRoundTrip
 * @returns {Promise<{ delays: number[], gaps: number[] }>}
 */
async function measure(address, othersRoundTrip) {
  const port = Number(new URL(address).port);
  const near = await delayingProxy(port, { roundTrip: 100, jitter: 20 });
  const far = await delayingProxy(port, { roundTrip: othersRoundTrip, jitter: 20 });
  const { link } = JSON.parse(execFileSync(program, ["room", setup, "--server", address], { encoding: "utf8" }));
  const other = spawn(program, ["drive", far.leading(link), "--player", "1"], { stdio: ["pipe", "ignore", "inherit"] });
  // It is ended with lines still unread.
  other.stdin.on("error", () => {});
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, deviceScaleFactor: 0.25 });
  try {
    for (let line = 0; line < 600; ++line)
      other.stdin.write(`${JSON.stringify({ commands: [{ do: "move", units: [2], x: 54 + 4 * (line % 2), y: 2 }], ticks: 6 })}\n`);
    await page.addInitScript(watch);
    await page.goto(near.leading(link));
    // By then the page has learnt how late the room's ticks come.
    await page.waitForFunction("notes.tick > 120", null, { polling: 200 });
    await page.mouse.click(640, 517);
    for (let order = 0; order < orders; ++order) {
      // Orders fall at every phase of a tick.
      await sleep((order * 13) % 42);
      await page.mouse.click(order % 2 ? 200 : 1080, 500, { button: "right" });
      await page.waitForFunction("notes.order === 'move'", null, { polling: 50 });
      await page.keyboard.press("KeyS");
      await page.waitForFunction("notes.order === 'idle'", null, { polling: 50 });
    }
    return await page.evaluate("notes");
  } finally {
    other.kill("SIGKILL");
    await page.close();
    near.stop();
    far.stop();
  }
}

try {
  const { address } = JSON.parse((await once(createInterface({ input: server.stdout }), "line"))[0]);
  for (const othersRoundTrip of [100, 400]) {
    const { delays, gaps } = await measure(address, othersRoundTrip);
    console.log(`latency  beside a player ${othersRoundTrip} ms away, ${delays.length} orders: ${summary(delays)}`);
    console.log(`         from tick to tick, which should be 41.7 ms: ${summary(gaps)}`);
    if (meanOf(delays) > aim) {
      console.error(`an order takes more than ${aim} ms`);
      process.exitCode = 1;
    }
  }
} finally {
  server.kill("SIGKILL");
  await browser.close();
  rmSync(folder, { recursive: true });
}
