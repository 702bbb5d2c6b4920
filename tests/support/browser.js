import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root, scratch } from "./command.js";
import { Player, eventually, patience } from "./player.js";

export const pageFile = join(root, "build/web/index.html");

export { launchChromium } from "../../tools/chromium.js";

// Plays the page from file:// or an address, in a clean profile. Closing it checks that it threw nothing, and fetched nothing
// from elsewhere.
export class PagePlayer extends Player {
  pollInterval = 30;
  problems = [];

  static async start(browser, { hash = "", before, file = pageFile, address = pathToFileURL(file).href, ...options } = {}) {
    const player = new PagePlayer();
    player.address = address;
    // A quarter of the pixels, since a machine with no graphics card spends most of a test painting them.
    player.context = await browser.newContext({ viewport: { width: 1280, height: 720 }, deviceScaleFactor: 0.5, ...options });
    player.context.setDefaultTimeout(1000 * patience);
    if (before) await player.context.addInitScript(before);
    await player.openTab(hash);
    return player;
  }

  // In place of the one that is open, and with the same storage.
  async openTab(hash = "") {
    await this.page?.close();
    this.page = await this.context.newPage();
    this.page.on("pageerror", (error) => this.problems.push(error.stack));
    this.page.on("console", (message) => message.type() === "error" && this.problems.push(message.text()));
    this.page.on("request", (request) => {
      const isOwn = /^(data|blob):/.test(request.url()) || request.url().startsWith(this.address);
      if (!request.isNavigationRequest() && !isOwn) this.problems.push(request.url());
    });
    await this.page.goto(this.address + hash);
    await this.page.evaluate(() => quarters.ready);
  }

  async reload() {
    await this.page.reload();
    await this.page.evaluate(() => quarters.ready);
  }

  async open(setup) {
    await this.page.evaluate((text) => quarters.open(text), typeof setup === "string" ? setup : JSON.stringify(setup));
    await this.nextFrame();
  }

  // The first text that the page has stored under a name that starts so, once it holds the word.
  async untilStored(start, word = "") {
    const read = (from) =>
      new Promise((done) => {
        indexedDB.open("quarters").onsuccess = ({ target: { result: database } }) => {
          const request = database.transaction("files").objectStore("files").get(IDBKeyRange.bound(from, `${from}~`));
          request.onsuccess = () => done(request.result);
        };
      });
    return eventually(async () => {
      const text = await this.page.evaluate(read, start);
      return text?.includes(word) && text;
    });
  }

  // A button, by the words that a screen reader finds on it.
  button = (name, index = 0) => this.page.getByRole("button", { name: typeof name === "string" ? new RegExp(`^${name}(,|$)`) : name }).nth(index);

  untilButton = (name) => this.button(name).waitFor({ state: "attached" });

  async choose(name, { byTouch = false, index = 0 } = {}) {
    let box = await this.button(name, index).boundingBox();
    // A panel may still be sliding in. There is no box if the button went just as it was found.
    for (let last; !box || last?.x !== box.x || last.y !== box.y; box = await this.button(name, index).boundingBox()) {
      last = box;
      await this.nextFrame();
    }
    const middle = [box.x + box.width / 2, box.y + box.height / 2];
    await (byTouch ? this.page.touchscreen.tap(...middle) : this.click(...middle));
    await this.nextFrame();
  }

  // The text that the button copies.
  async copy(name) {
    await this.copyWith(name);
    return this.evaluate(() => navigator.clipboard.readText());
  }

  // An arrow's events go out together, or a slow machine would hold it for long enough to repeat.
  async press(...keys) {
    for (const key of keys) await (key.startsWith("Arrow") ? Promise.all([this.keyDown(key), this.keyUp(key)]) : this.page.keyboard.press(key));
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.choose(name)]);
    const path = join(scratch, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  nextFrame = () => this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  keyDown = (key) => this.page.keyboard.down(key);
  keyUp = (key) => this.page.keyboard.up(key);
  moveTo = (x, y) => this.page.mouse.move(x, y);
  buttonDown = (button) => this.page.mouse.down({ button });
  buttonUp = (button) => this.page.mouse.up({ button });
  evaluate = (work, ...given) => this.page.evaluate(work, ...given);
  view = () => this.page.evaluate(() => quarters.view());

  async close() {
    await this.context.close();
    assert.deepEqual(this.problems, []);
  }
}
