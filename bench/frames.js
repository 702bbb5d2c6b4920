// Shows the page's frames one at a time in Chromium, on a false clock, and tells what each costs.
// The time is the processor's, on the page's thread.

import { launchChromium } from "../tools/chromium.js";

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

export async function openTimedPage() {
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

  /** @param {() => Promise<unknown>} work */
  async function costOf(work) {
    const before = await threadMilliseconds();
    await work();
    return (await threadMilliseconds()) - before;
  }

  return {
    page,
    showFrame,
    costOf,

    /** @param {object} file */
    async open(file) {
      await page.evaluate(`quarters.open(${JSON.stringify(JSON.stringify(file))})`);
      await showFrame(0);
    },

    // The thread also spends time on being asked, which is not the page's.
    async calibrate() {
      const askings = [];
      for (let round = 0; round < 41; ++round) askings.push(await costOf(() => page.evaluate("0")));
      const asking = askings.sort((a, b) => a - b)[20];
      /** @param {number} milliseconds */
      const costOfAFrame = async (milliseconds) => (await costOf(() => showFrame(milliseconds))) - asking;
      return { asking, costOfAFrame };
    },

    // It saves a picture of one more frame first, if the command line names a file.
    async close() {
      if (process.argv[2]) {
        await showFrame(1000 / 24, true);
        await page.screenshot({ path: process.argv[2] });
      }
      await browser.close();
    },
  };
}

/** @param {number[]} list */
export const meanOf = (list) => list.reduce((sum, cost) => sum + cost) / list.length;

/** @param {number[]} list */
export function summary(list) {
  const sorted = [...list].sort((a, b) => a - b);
  /** @param {number} share */
  const at = (share) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(1);
  return `mean ${meanOf(list).toFixed(1)} ms, median ${at(0.5)}, 95th percentile ${at(0.95)}, worst ${at(1)}`;
}
