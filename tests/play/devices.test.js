import assert from "node:assert/strict";
import { inChromium } from "../support/both.js";
import { games } from "../support/command.js";
import { eventually } from "../support/player.js";

const pad = { a: 0, b: 1, start: 9, down: 13, right: 15 };

function simulatePad() {
  globalThis.pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0, 0, 0] };
  globalThis.plugIn = () => {
    navigator.getGamepads = () => ((globalThis.pad.isSeen = true), [null, globalThis.pad]);
    dispatchEvent(new Event("gamepadconnected"));
  };
}

async function hold(player, button, pressed) {
  await player.page.evaluate(([index, state]) => ([globalThis.pad.buttons[index].pressed, globalThis.pad.isSeen] = [state, false]), [button, pressed]);
  await player.page.waitForFunction(() => globalThis.pad.isSeen);
}

async function tap(player, ...buttons) {
  for (const button of buttons) for (const pressed of [true, false]) await hold(player, button, pressed);
}

const focused = (player) =>
  player.page.evaluate(() => document.getElementById(document.querySelector("canvas").getAttribute("aria-activedescendant"))?.textContent);

const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

async function assertTargetsFit(player) {
  const { width } = player.page.viewportSize();
  for (const button of await player.page.getByRole("button").all()) {
    const box = await button.boundingBox();
    const fits = Math.min(box.width, box.height) > 43.5 && box.x >= 0 && box.x + box.width <= width;
    assert.ok(fits, `${await button.textContent()} is at ${JSON.stringify(box)}`);
  }
}

async function tourByTouch(player) {
  await assertTargetsFit(player);
  for (const name of ["Settings", "Back", "More", /replays$/i, "Back", "Back", "Play Flap", "Pause", "Share"]) {
    await player.choose(name, { byTouch: true });
    await assertTargetsFit(player);
  }
}

inChromium("devices", {
  "a pad that is plugged in late works the menu and three games": [
    { before: simulatePad },
    async (player) => {
      await player.page.evaluate(() => globalThis.plugIn());
      await tap(player, pad.right, pad.right, pad.right);
      assert.equal(await focused(player), "Play Flap");
      await tap(player, pad.a, pad.a);
      assert.notEqual((await player.view()).status, "ready");

      await player.open({ game: "blocks", queue: "O" });
      await player.until((view) => view.status === "playing");
      await player.page.evaluate(() => (globalThis.pad.axes[0] = 1));
      await player.until((view) => view.piece.cells.some(([x]) => x === 9));
      await player.page.evaluate(() => (globalThis.pad.axes[0] = 0));
      await tap(player, pad.start);
      assert.equal(await focused(player), "Resume");

      await player.open({ game: "tether", shapes: [] });
      await tap(player, pad.a);
      await hold(player, pad.right, true);
      await player.until((view) => view.status === "won");
    },
  ],

  "a pad without the standard mapping has its stick": [
    { before: simulatePad },
    async (player) => {
      await player.page.evaluate(() => {
        globalThis.pad.buttons.length = 10;
        globalThis.pad.axes[0] = 1;
        globalThis.plugIn();
      });
      await eventually(async () => (await focused(player)) === "Play Tether");
    },
  ],

  "the game keeps clear of a phone's notch, and taps still land": [
    phone(844, 390),
    async (player) => {
      const session = await player.context.newCDPSession(player.page);
      await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 147, right: 47, bottom: 21 } });
      await player.page.waitForFunction(() => document.querySelector("canvas").width === 325);
      assert.deepEqual(await player.page.locator("canvas").boundingBox(), { x: 147, y: 0, width: 650, height: 369 });
      await player.choose("Play Tether", { byTouch: true });
      assert.equal((await player.view()).game, "tether");
    },
  ],

  async "a screen reader finds an empty field, and the Enter that confirms an input method does not end typing"(player) {
    await player.choose("Editor", { index: 1 });
    await player.button(/^Name/).dispatchEvent("click");
    const field = player.page.getByRole("textbox", { name: /^Name/ });
    await field.fill("墙");
    await field.dispatchEvent("keydown", { code: "Enter", key: "Enter", keyCode: 229, isComposing: false });
    assert.equal(await field.count(), 1);
    await player.press("Enter");
    await player.untilButton(/^Name.*墙/);
    assert.equal(await field.count(), 0);
  },

  "on an upright phone every button is large enough and on screen": [phone(390, 844), tourByTouch],
  "and on one held sideways": [phone(844, 390), tourByTouch],

  "a screen reader finds the menu in the system's language, and can press it": [
    { locale: "zh-CN" },
    async (player) => {
      assert.equal(await player.page.locator("html").getAttribute("lang"), "zh");
      await player.button("English").dispatchEvent("click");
      await player.button("Play Tether").dispatchEvent("click");
      assert.equal((await player.view()).game, games[1]);
    },
  ],

  "the picture comes back after the WebGL context is lost": [
    { hash: "#flap" },
    async (player) => {
      await player.press("Escape");
      await player.nextFrame();
      const before = await player.page.screenshot();
      await player.page.evaluate(async () => {
        const canvas = document.querySelector("canvas");
        const next = (name) => new Promise((done) => canvas.addEventListener(name, () => setTimeout(done)));
        const switchOff = canvas.getContext("webgl").getExtension("WEBGL_lose_context");
        await Promise.all([next("webglcontextlost"), switchOff.loseContext()]);
        dispatchEvent(new Event("blur"));
        await new Promise(requestAnimationFrame);
        await Promise.all([next("webglcontextrestored"), switchOff.restoreContext()]);
      });
      await player.nextFrame();
      assert.ok(before.equals(await player.page.screenshot()));
    },
  ],
});
