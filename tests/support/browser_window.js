import { spawn } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { startXvfb } from "../../tools/xvfb.js";
import { scratch } from "./command.js";
import { engines } from "./engines.js";
import { eventually } from "./player.js";
import { XPlayer } from "./x_player.js";

// Plays the page in a browser's own window, where the browser's shortcuts and menus are real.
export class BrowserWindowPlayer extends XPlayer {
  pollInterval = 50;

  static async start(engine, settings) {
    const xvfb = await startXvfb(["-screen", "0", "1440x1000x24"]);
    const player = new BrowserWindowPlayer(xvfb.display);
    const home = mkdtempSync(join(scratch, "home-"));
    player.env = { PATH: process.env.PATH, DISPLAY: xvfb.display, HOME: home, LANG: "C.UTF-8", LIBGL_ALWAYS_SOFTWARE: "1", NO_AT_BRIDGE: "1" };
    player.xvfb = xvfb;
    // It ends with its display.
    spawn("openbox", { env: player.env, stdio: "ignore" });
    try {
      await eventually(() => player.xdotool("get_num_desktops").catch(() => false));
      player.tab = await engines[engine](player.env, settings);
    } catch (error) {
      await player.close();
      throw error;
    }
    return player;
  }

  evaluate = (work, ...given) => this.tab.evaluate(work, ...given);
  view = () => this.evaluate(() => quarters.view());
  nextFrame = () => this.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done()))));
  // For keys that the browser may keep from the page.
  shortcut = (...keys) => this.xdotool("key", ...keys);
  back = () => (this.tab.back ? this.tab.back() : this.shortcut("alt+Left"));

  // Makes the page 1280 x 720, and finds where it is on the screen.
  async fitWindow() {
    await this.tab.goto("data:text/html,<!doctype html>");
    const window = await eventually(() => this.xdotool("getactivewindow").catch(() => false));
    await eventually(async () => {
      const [width, height] = (await this.xdotool("getwindowgeometry", window)).match(/(\d+)x(\d+)/).slice(1).map(Number);
      const [wide, high] = await this.evaluate(() => [innerWidth, innerHeight]);
      if (wide === 1280 && high === 720) return true;
      await this.xdotool("windowmove", window, 0, 0, "windowsize", window, width + 1280 - wide, height + 720 - high, "sleep", 0.5);
    });
    await this.evaluate(() => addEventListener("mousemove", ({ clientX, clientY }) => (globalThis.pointer = [clientX, clientY])));
    await this.xdotool("mousemove", 600, 500);
    const [x, y] = await eventually(() => this.evaluate(() => globalThis.pointer));
    this.corner = { x: 600 - x, y: 500 - y };
  }

  async visit(address) {
    await this.tab.goto(address);
    await this.untilStarted();
  }

  async untilStarted() {
    await this.evaluate(() => quarters.ready);
    await this.evaluate(() => {
      Object.assign(globalThis, { problems: [], releases: 0 });
      const count = (event) => (globalThis.releases += !["Control", "Alt"].includes(event.key));
      for (const name of ["keyup", "pointerup"]) addEventListener(name, count);
      addEventListener("error", ({ message }) => globalThis.problems.push(message));
      addEventListener("unhandledrejection", ({ reason }) => globalThis.problems.push(String(reason)));
    });
  }

  async open(setup) {
    await this.evaluate((text) => quarters.open(text), JSON.stringify(setup));
    await this.nextFrame();
  }

  // In a busy WebKit a key can overtake a click, so each waits until the page has had it.
  async #untilHeard(act) {
    const releases = () => this.evaluate(() => globalThis.releases ?? null);
    const before = await releases();
    await act();
    if (before !== null) await eventually(async () => (await releases()) > before);
  }

  // A key may also be such as "ctrl+1".
  async press(...keys) {
    for (const key of keys) await this.#untilHeard(() => super.press(key));
  }

  click = (...given) => this.#untilHeard(() => super.click(...given));
  drag = (...given) => this.#untilHeard(() => super.drag(...given));

  // A browser joins the moves of one frame into one.
  async moveTo(x, y) {
    await super.moveTo(x, y);
    await this.nextFrame();
  }

  // The middle of a button, by the words that a screen reader finds on it.
  placeOf(name) {
    return this.evaluate((words) => {
      const button = [...document.querySelectorAll("[role=button]")].find((one) => new RegExp(words).test(one.textContent));
      const box = button?.getBoundingClientRect();
      return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
    }, name.source ?? `^${name}(,|$)`);
  }

  untilButton = (name) => eventually(() => this.placeOf(name));

  async choose(name) {
    let place;
    // A panel may still be sliding in.
    await eventually(async () => {
      const last = place;
      await this.nextFrame();
      place = await this.placeOf(name);
      return place && String(place) === String(last);
    });
    await this.click(...place);
  }

  // Every text that the page has stored under a name that starts so.
  stored(start) {
    const read = (from) =>
      new Promise((done) => {
        indexedDB.open("quarters").onsuccess = ({ target: { result: database } }) => {
          const request = database.transaction("files").objectStore("files").getAll(IDBKeyRange.bound(from, `${from}~`));
          request.onsuccess = () => done(request.result);
        };
      });
    return this.evaluate(read, start);
  }

  async close() {
    try {
      await this.tab?.close();
    } finally {
      await this.xvfb.stop();
    }
  }
}
