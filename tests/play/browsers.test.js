// Real keys and a real mouse, in the windows of three browsers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inBrowserWindow } from "../support/both.js";
import { pageFile } from "../support/browser.js";
import { lastView, scratchFile } from "../support/command.js";
import { at, firstWorker, isNear, rifleman, secondWorker, thing, yard } from "../support/outpost.js";
import { eventually } from "../support/player.js";
import { lead } from "../support/tether.js";

const hasEnded = (view) => view?.status === "won" || view?.status === "lost";

// The desktop program plays the replay that the browser has stored, and must end where the browser did.
async function expectEnd(player, status) {
  const end = await player.until(hasEnded);
  assert.equal(end.status, status);
  const isOfThisRun = (text) => text.includes('"commands"') && text.includes(end.hash);
  const replay = await eventually(async () => (await player.stored(`replays/${end.game}/`)).find(isOfThisRun));
  const native = lastView(["verify", scratchFile("browser.json", replay)]);
  assert.deepEqual([native.hash, native.score, native.tick], [end.hash, end.score, end.tick]);
  return end;
}

const games = {
  async "flap ends on the native hash"(player) {
    await player.open({ game: "flap", seed: 7 });
    await player.press("Space");
    // Clear of the results, in case the bird is down already.
    await player.click(100, 650);
    await expectEnd(player, "lost");
  },

  async "tether keeps the head after a click, and ends on the native hash"(player) {
    await player.open({ game: "tether", shapes: [{ kind: "rect", x: 300, y: 250, width: 1, height: 300 }] });
    await lead(player, [30, 200], [200, 20], [400, 20], [570, 100], [570, 200]);
    await expectEnd(player, "won");
  },

  async "blocks ends on the native hash"(player) {
    await player.open({ game: "blocks", mode: "puzzle", queue: "OI", board: Array(4).fill("########.#") });
    await player.press("KeyC", "ArrowUp", "ArrowRight", "ArrowRight", "ArrowRight", "Space");
    assert.equal((await expectEnd(player, "won")).lines, 4);
  },

  async "outpost makes groups with Control and Alt, stays in its tab, and ends on the native hash"(player) {
    await player.open(yard);
    await player.evaluate(() => addEventListener("blur", () => globalThis.problems.push("the page lost the focus")));
    await player.click(...at(30, 24.6));
    await player.press("ctrl+1");
    await player.drag(...at(24.8, 17), ...at(27.5, 22));
    await player.press("alt+2", "1");
    await player.click(...at(27, 26), "right");
    await player.press("2");
    await player.click(...at(23, 19.3), "right");
    const isMining = (view) => [firstWorker, secondWorker].every((id) => thing(view, id).order === "gather");
    await player.until((view) => isMining(view) && isNear(thing(view, rifleman), 27, 26));

    await player.press("1", "alt+1");
    await player.click(...at(38.5, 27), "right");
    await expectEnd(player, "won");
  },
};

// A sandboxed frame is closed to the page around it, so this copy of the page reports what is on its screen.
const report = `<script>
  const tell = (news) => parent.postMessage(news, "*");
  quarters.ready.then(() => setInterval(() => tell(quarters.view()), 50), (error) => tell(String(error)));
</script>`;
const pages = {
  "/games/framed.html": readFileSync(pageFile, "utf8").replace("</head>", '<link rel="manifest" href="manifest.json">$&') + report,
  "/sandbox.html": `<script>onmessage = ({ data }) => (self.news = data)</script>
    <iframe sandbox="allow-scripts" src="/games/framed.html#flap" style="position: fixed; inset: 0; width: 640px; height: 400px"></iframe>`,
};

async function expectFlap(player, look) {
  assert.equal((await eventually(look)).status, "ready");
  await player.click(320, 250);
  await eventually(async () => (await look()).status === "lost");
}

const browsersOwnWays = {
  async "Control and S saves on a Russian layout, and the browser does not"(player) {
    await player.open(yard);
    await player.evaluate(() => addEventListener("keydown", (event) => (globalThis.lastKey = [event.key, event.defaultPrevented])));
    await player.run("setxkbmap", "ru");
    try {
      await player.shortcut("ctrl+Cyrillic_yeru");
      await eventually(() => player.evaluate(() => /saved/i.test(document.querySelector("[role=status]").textContent)));
    } finally {
      await player.run("setxkbmap", "us");
    }
    assert.deepEqual(await player.evaluate(() => globalThis.lastKey), ["ы", true]);
  },

  async "Back goes up one screen at a time, and Control and V pastes in the menu"(player) {
    await player.choose("Play Flap");
    await player.choose("Pause");
    await player.choose("Share");
    await player.copyWith(/^Copy/);
    await player.back();
    await player.untilButton("Resume");
    await player.back();
    await player.untilButton("Play Flap");

    await player.shortcut("ctrl+v");
    await player.until((view) => view?.game === "flap");
  },

  async "a reload goes on with the game"(player) {
    await player.open(yard);
    await player.click(...at(30, 20.5));
    await player.press("KeyW");
    const before = await player.until((view) => view.players[0].minerals === 100);
    await player.evaluate(() => void (globalThis.isOld = true));
    await player.shortcut("ctrl+r");
    await eventually(() => player.evaluate(() => !globalThis.isOld && "quarters" in globalThis).catch(() => false));
    await player.untilStarted();
    await player.untilButton(/^(Pause|Resume)/);
    const after = await player.view();
    assert.deepEqual([after.players[0].minerals, after.tick >= before.tick], [100, true]);
  },

  async "it plays in a sandboxed frame"(player, site) {
    await player.tab.goto(`${site.origin}/sandbox.html`);
    await expectFlap(player, () => player.evaluate(() => globalThis.news ?? null));
  },

  async "a host that redirects index.html gets a second visit"(player, site) {
    await player.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await player.visit(`${site.address}index.html#flap`);
    assert.deepEqual(await player.evaluate(() => [navigator.serviceWorker.controller !== null, quarters.view().game]), [true, "flap"]);
  },

  // The last, since the window may come back in another place.
  async "Esc leaves full screen and pauses"(player) {
    await player.open(yard);
    await player.shortcut("alt+Return");
    await eventually(() => player.evaluate(() => document.fullscreenElement !== null && innerWidth === screen.width));
    await player.untilButton("Pause");
    await player.shortcut("Escape");
    await eventually(() => player.evaluate(() => document.fullscreenElement === null));
    await player.untilButton("Resume");
  },
};

const overPlainHttp = {
  async "over plain HTTP a run is copied, and pasted into a box"(player, site) {
    await player.visit(`${site.plainAddress}#flap`);
    assert.equal(await player.evaluate(() => "clipboard" in navigator), false);
    for (const name of ["Pause", "Share", /^Copy/, "Back", "Leave", "Replays", "Paste a link"]) await player.choose(name);
    await eventually(() => player.evaluate(() => document.querySelector("dialog").open));
    await player.press("ctrl+v");
    await player.until((view) => view?.game === "flap");
    assert.equal(await player.evaluate(() => document.querySelector("dialog").open), false);
  },
};

for (const engine of ["Chromium", "Firefox", "WebKit"]) {
  // WebKit cannot be given another name for this machine.
  const scenarios = { ...games, ...(engine === "WebKit" ? {} : overPlainHttp), ...browsersOwnWays };
  inBrowserWindow(engine, "the page", scenarios, { host: { pages, redirectsIndex: true } });
}

const blockAllCookies = { "network.cookie.cookieBehavior": 2 };
const withoutStorage = {
  async "it plays, and says that it cannot store"(player) {
    await player.open({ game: "flap" });
    await expectFlap(player, player.view);
    await eventually(() => player.evaluate(() => /could not be stored/.test(document.querySelector("[role=status]").textContent)));
  },
};
inBrowserWindow("Firefox", "with cookies blocked, the page", withoutStorage, { settings: blockAllCookies });
