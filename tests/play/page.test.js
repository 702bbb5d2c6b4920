import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { inChromium } from "../support/both.js";
import { pageFile } from "../support/browser.js";
import { games, lastView, pinnedReplays, root, scratch } from "../support/command.js";
import { inPlay } from "../support/tether.js";

test("the page is at most 2 MB gzipped", () => assert.ok(gzipSync(readFileSync(pageFile)).length <= 2_000_000));

const errorOf = (player, call, text) =>
  player.page.evaluate(([name, given]) => {
    try {
      return quarters[name](given);
    } catch (error) {
      return error instanceof Error && error.message;
    }
  }, [call, text]);

function countSounds() {
  globalThis.sounds = [];
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function () {
    if (!this.loop) globalThis.sounds.push(this);
    start.call(this);
  };
}

inChromium("the page", {
  async "a replay of each game, recorded natively, ends on the same view"(player) {
    const setups = [...games, ...games.map((game) => join(root, `content/demos/${game}.json`))];
    for (const setup of setups) {
      const native = lastView(["bot", setup, "--ticks", "9000", "--record", "native.json"]);
      const replay = readFileSync(join(scratch, "native.json"), "utf8");
      assert.deepEqual(await player.page.evaluate((text) => quarters.verify(text), replay), native, setup);
    }
  },

  async "the pinned replays end on their hashes"(player) {
    for (const file of games.flatMap(pinnedReplays)) {
      const replay = readFileSync(file, "utf8");
      assert.equal((await player.page.evaluate((text) => quarters.verify(text), replay)).hash, JSON.parse(replay).hash);
    }
  },

  async "the menu starts a game with one click, and the address or a dropped file starts one with none"(player) {
    assert.equal(await player.view(), null);
    await player.click(1100, 300);
    assert.equal((await player.view()).game, "flap");

    await player.page.evaluate(() => (location.hash = "#blocks"));
    await player.until((view) => view.game === "blocks");

    await player.page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(['{"game": "tether", "length": 7}'], "short.json"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    });
    await player.until((view) => view.string?.length === 7);
  },

  "bad text throws its message and leaves the game on screen": [
    { hash: "#flap" },
    async (player) => {
      assert.match(await errorOf(player, "open", '{"game": "flap", "gap": 1}'), /gap: 1 is out of range/);
      const forged = { replay: 1, setup: { game: "flap" }, commands: [], ticks: 5, hash: "0".repeat(16) };
      assert.match(await errorOf(player, "verify", JSON.stringify(forged)), /as recorded/);
      assert.equal((await player.view()).game, "flap");
    },
  ],

  "one touch is one flap, and the first is heard": [
    { hash: "#flap", hasTouch: true, before: countSounds },
    async ({ page }) => {
      await page.touchscreen.tap(640, 400);
      await page.waitForFunction(() => globalThis.sounds[0]?.context.state === "running" && quarters.view().status === "lost");
      // The flap and the crash, and one flap's worth of flight.
      assert.deepEqual(await page.evaluate(() => [globalThis.sounds.length, Math.round((543 - quarters.view().pipes[0].x) / 1.2)]), [2, 95]);
    },
  ],

  "keys go by position and do not scroll, and a right click opens no menu": [
    { hash: "#blocks" },
    async (player) => {
      await player.open({ game: "blocks", queue: "O" });
      const prevented = await player.page.evaluate(() =>
        [
          // A on an AZERTY keyboard with Caps Lock, and again under an input method.
          new KeyboardEvent("keydown", { code: "KeyA", key: "Q", bubbles: true, cancelable: true }),
          new KeyboardEvent("keyup", { code: "KeyA", key: "Q", bubbles: true, cancelable: true }),
          new KeyboardEvent("keydown", { code: "KeyA", key: "Process", bubbles: true, cancelable: true }),
          new KeyboardEvent("keyup", { code: "KeyA", key: "Process", bubbles: true, cancelable: true }),
          new KeyboardEvent("keydown", { code: "Space", key: " ", bubbles: true, cancelable: true }),
          new MouseEvent("contextmenu", { bubbles: true, cancelable: true }),
        ].map((event) => !document.querySelector("canvas").dispatchEvent(event)),
      );
      assert.deepEqual(prevented, Array(6).fill(true));
      assert.equal((await player.view()).board[19], "..OO......");

      await player.page.evaluate(() => dispatchEvent(new Event("blur")));
      const { tick } = await player.view();
      await player.page.waitForTimeout(300);
      assert.equal((await player.view()).tick, tick);
    },
  ],

  "the pointer lands where it is drawn at a pixel ratio of 1.5, after a resize": [
    { hash: "#tether", deviceScaleFactor: 1.5, viewport: { width: 500, height: 400 } },
    async (player) => {
      await player.page.setViewportSize({ width: 1280, height: 720 });
      await player.page.waitForFunction(() => document.querySelector("canvas").width === 1920);
      await player.click(...inPlay(30, 200));
      await player.moveTo(...inPlay(130, 150));
      const [x, y] = (await player.view()).string[0];
      assert.ok(Math.hypot(x - 130, y - 150) < 1.5, `${x}, ${y}`);
    },
  ],

  async "a best score outlasts the page"(player) {
    await player.open({ game: "tether", shapes: [] });
    await player.drag(...inPlay(30, 200), ...inPlay(570, 200));
    const { status, score } = await player.view();
    assert.equal(status, "won");
    await player.untilStored("scores/tether/");
    await player.openTab();
    assert.equal(JSON.parse(await player.untilStored("scores/tether/")).best, score);
  },
});
