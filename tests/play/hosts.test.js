// The page where a host, a frame or a browser gives it less than it would like.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { inChromium } from "../support/both.js";
import { pageFile } from "../support/browser.js";
import { lastView } from "../support/command.js";
import { serveSite } from "../support/site.js";

const html = readFileSync(pageFile, "utf8");
const inProgram = html.indexOf('id="wasm">') + 5000;
const site = await serveSite({
  pages: {
    "/cut.html": html.slice(0, inProgram),
    "/holed.html": html.slice(0, inProgram) + html.slice(inProgram + 400),
    "/strict.html": html.replace("<head>", `$&<meta http-equiv="content-security-policy" content="script-src 'unsafe-inline'">`),
    "/frame.html": '<link rel="icon" href="data:,"><iframe src="/games/" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0" allow="fullscreen \'none\'"></iframe>',
  },
});
after(() => site.stop());

async function refusalOf({ context }, path, before = () => {}) {
  const page = await context.newPage();
  await page.addInitScript(before);
  await page.goto(site.origin + path);
  const words = await page.getByRole("alert").innerText();
  await page.close();
  return words;
}

function denyClipboard() {
  delete Navigator.prototype.clipboard;
  document.execCommand = () => false;
}

inChromium("a poor host", {
  async "each refusal names its own cause"(player) {
    const cases = [
      [/needs WebGL/, "/games/", () => (HTMLCanvasElement.prototype.getContext = () => null)],
      [/needs WebAssembly/, "/games/", () => delete globalThis.WebAssembly],
      [/needs WebAssembly[^]*Content Security/i, "/strict.html"],
      [/too old/, "/games/", () => delete WebAssembly.Exception],
      [/too old/, "/games/", () => (WebAssembly.validate = () => false)],
      [/cut off or damaged/, "/cut.html"],
      [/cut off or damaged/, "/holed.html"],
      [/could not start[^]*not a function/, "/games/", () => (crypto.getRandomValues = undefined)],
    ];
    for (const [words, ...given] of cases) assert.match(await refusalOf(player, ...given), words);
  },

  "where nothing can copy, the text is shown, and keys stay out of the game": [
    { before: denyClipboard, hash: "#flap" },
    async (player) => {
      for (const name of ["Pause", "Share", /^Copy/]) await player.choose(name);
      const link = await player.page.getByRole("textbox", { name: /Copy it from here/ }).inputValue();
      assert.equal(lastView(["verify", link]).game, "flap");
      await player.press("Escape");
      await player.nextFrame();
      assert.deepEqual([await player.page.getByRole("dialog").count(), await player.button(/^Copy/).count()], [0, 1]);
    },
  ],

  async "a frame leaves the history alone, and offers no full screen that it cannot give"(player) {
    await player.choose("Settings");
    assert.equal(await player.button("Full screen").count(), 1);

    await player.page.goto(`${site.origin}/frame.html`);
    const entries = await player.page.evaluate(() => history.length);
    const frame = player.page.frameLocator("iframe");
    await frame.getByRole("button", { name: "Settings" }).dispatchEvent("click");
    await frame.getByRole("button", { name: "Back" }).waitFor({ state: "attached" });
    assert.equal(await frame.getByRole("button", { name: "Full screen" }).count(), 0);
    assert.equal(await player.page.evaluate(() => history.length), entries);
    player.problems = player.problems.filter((problem) => !problem.startsWith(site.origin));
  },
});
