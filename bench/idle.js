// The processor time of a paused game and of a menu that is left alone, in a window under Xvfb and in Chromium.
// Each is measured for ten seconds, once it has had the time to come to rest.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../tools/chromium.js";
import { startXvfb } from "../tools/xvfb.js";

/** @type {[name: string, game: string | undefined, secondsUntilRest: number][]} */
const scenes = [
  ["paused", "outpost", 12],
  ["menu", undefined, 34],
];

/**
 * @param {string} name
 * @param {() => number | Promise<number>} milliseconds
 */
async function report(name, milliseconds) {
  const before = await milliseconds();
  await sleep(10_000);
  console.log(`idle     ${name.padEnd(16)} ${(((await milliseconds()) - before) / 100).toFixed(3)} % of a processor`);
}

const folder = mkdtempSync(join(tmpdir(), "quarters-"));
const xvfb = await startXvfb();
const env = { ...process.env, DISPLAY: xvfb.display, XDG_DATA_HOME: folder, SDL_AUDIODRIVER: "dummy" };
for (const [name, game, seconds] of scenes) {
  const program = spawn("build/quarters", game ? ["play", game] : [], { env, stdio: "inherit" });
  execFileSync("xdotool", ["search", "--sync", "--onlyvisible", "--name", "^Quarters$", "windowfocus", "--sync"], { env });
  await sleep(2000);
  execFileSync("xdotool", ["key", "p"], { env });
  await sleep(1000 * seconds);
  const tasks = `/proc/${program.pid}/task`;
  const nanoseconds = () => readdirSync(tasks).reduce((sum, task) => sum + parseInt(readFileSync(`${tasks}/${task}/schedstat`, "utf8")), 0);
  await report(`window, ${name}`, () => nanoseconds() / 1e6);
  program.kill();
  await once(program, "exit");
}
await xvfb.stop();
rmSync(folder, { recursive: true });

const browser = await launchChromium();
for (const [name, game, seconds] of scenes) {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  await page.goto(new URL("../build/web/index.html", import.meta.url).href);
  await page.evaluate("quarters.ready");
  if (game) await page.evaluate(`quarters.open("${game}")`);
  // A key also starts the sound.
  await page.keyboard.press("p");
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable");
  await sleep(1000 * seconds);
  await report(`page, ${name}`, async () => {
    const { metrics } = await devTools.send("Performance.getMetrics");
    return 1000 * Number(metrics.find((metric) => metric.name === "ProcessTime")?.value);
  });
  await page.close();
}
await browser.close();
