// Ada in Chromium, Bo in Firefox and Cy in the desktop program's window share a room on a real server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startXvfb } from "../../tools/xvfb.js";
import { PagePlayer, launchChromium } from "../support/browser.js";
import { BrowserWindowPlayer } from "../support/browser_window.js";
import { dropFile, untilWords, wordsOn } from "../support/direct.js";
import { eventually, patience } from "../support/player.js";
import { metric, startServer } from "../support/rooms.js";
import { lead } from "../support/tether.js";
import { WindowPlayer } from "../support/window.js";

const course = { game: "tether", name: "Wall", shapes: [{ kind: "rect", x: 300, y: 250, width: 1, height: 300 }] };

// Cy and the computer are a team.
const homes = [[30, 20.5], [70, 20.5], [30, 50.5], [70, 50.5]];
const map = {
  game: "outpost",
  name: "Corners",
  terrain: Array(72).fill(".".repeat(100)),
  players: [{}, {}, { team: 1 }, { team: 1, control: "hard" }],
  things: homes.flatMap(([x, y], player) => [
    { kind: "headquarters", player, x, y },
    { kind: "worker", player, x: x - 4, y },
    { kind: "minerals", x: x - 7, y },
  ]),
};

function countSockets() {
  globalThis.sockets = 0;
  globalThis.WebSocket = new Proxy(WebSocket, { construct: (Socket, given) => (++globalThis.sockets, new Socket(...given)) });
}

test("two pages and a window play each game together", async (t) => {
  const { address } = await startServer(t);
  const [chromium, xvfb, bo] = await Promise.all([launchChromium(), startXvfb(), BrowserWindowPlayer.start("Firefox")]);
  const cy = new WindowPlayer(xvfb.display);
  t.after(() => Promise.all([chromium.close(), bo.close(), cy.close().finally(() => xvfb.stop())]));
  const ada = await PagePlayer.start(chromium, { address, before: countSockets, deviceScaleFactor: 0.25 });
  const pages = [ada, bo];

  // Each step needs those before it.
  async function step(name, work) {
    let isDone = false;
    await t.test(name, () => work().then(() => (isDone = true)));
    assert.ok(isDone, `Ada's page says:\n${await wordsOn(ada)}\n\nBo's:\n${await wordsOn(bo)}`);
  }

  async function start(caption) {
    await untilWords(bo, caption);
    await bo.choose("I am ready");
    await untilWords(ada, /^Bo\nReady/m);
    // The window cannot be read. Enter leads from its results to the lobby, and says there that Cy is ready.
    const isReady = async () => /Everyone is ready/.test(await wordsOn(ada));
    await eventually(async () => {
      await cy.press("Enter");
      return eventually(isReady, 20).catch(() => false);
    });
    await ada.choose("Start");
    await Promise.all(pages.map((page) => page.until((view) => view?.tick > 0)));
  }

  async function bring(setup) {
    await ada.evaluate(dropFile, JSON.stringify(setup));
    await start(new RegExp(setup.name));
  }

  // What each page shows with its results, and how the window's replay ends.
  async function results() {
    await Promise.all(pages.map((page) => page.untilButton("Play again")));
    const isFinal = async (page) => !/still racing/.test(await wordsOn(page));
    await Promise.all(pages.map((page) => eventually(() => isFinal(page))));
    const shown = await Promise.all(pages.map(async (page) => ({ ...(await page.view()), words: await wordsOn(page) })));
    await Promise.all(pages.map((page) => page.choose("Lobby")));
    return [...shown, await cy.takeRecord(patience)];
  }

  async function expectOneHash() {
    const ends = await results();
    assert.deepEqual(ends.map(({ hash }) => hash), Array(3).fill(ends[2].hash));
    return ends[2];
  }

  async function expectOneTable(scoreText) {
    const ends = await results();
    const [first, second] = ends.slice(0, 2).map(({ words }) => words.match(/^\d \w+, .*$/gm));
    assert.deepEqual(first, second);
    ["Ada", "Bo", "Cy"].forEach((name, seat) => assert.match(first.join("\n"), new RegExp(`${name}, \\w+ ${scoreText(ends[seat])},`)));
    return ends;
  }

  await step("Ada makes a room from the menu, and only then does her page call the server", async () => {
    await ada.choose("Together", { index: 3 });
    await ada.choose("Name");
    await ada.page.keyboard.type("Ada\n");
    assert.deepEqual([await ada.evaluate(() => globalThis.sockets), await metric(address, "messages_total")], [0, 0]);
    await ada.choose("Make a room on the server");
    const [link] = await untilWords(ada, /http\S+#room=\S+/);

    await bo.fitWindow();
    await bo.visit(link);
    // It comes last, and moves the rest.
    await untilWords(bo, /QR code/);
    await bo.choose("Name");
    await bo.shortcut("B", "o", "Return");
    await untilWords(ada, /^Bo$/m);

    await cy.launch("play", link, "--name", "Cy");
    await untilWords(ada, /^Cy$/m);
  });

  await step("flap ends in the same standings", async () => {
    await start(/^Cy$/m);
    await Promise.all([ada, bo, cy].map((player) => player.press("Space")));
    const ends = await expectOneTable(({ score }) => score);
    assert.deepEqual(ends.map(({ status }) => status), ["lost", "lost", "lost"]);
  });

  await step("tether ends in the same standings", async () => {
    await bring(course);
    await Promise.all([ada, bo, cy].map((player) => lead(player, [30, 200], [200, 20], [400, 20], [570, 100], [570, 200])));
    const ends = await expectOneTable(({ score }) => (score / 100).toFixed(2));
    assert.deepEqual(ends.map(({ status }) => status), ["won", "won", "won"]);
  });

  await step("blocks with a computer ends on one hash", async () => {
    await ada.choose("Blocks");
    await ada.choose("Add a computer");
    await start(/Computer: /);
    const isOut = async (page, seat) => (await page.view()).players[seat].is_out;
    const topOut = (player, seat, page) => eventually(async () => (await isOut(page, seat)) || player.press("Space"));
    await topOut(cy, 2, ada);
    await ada.until((view) => view.players[3].pieces >= 4);
    await Promise.all(pages.map((page, seat) => topOut(page, seat, page)));
    assert.equal((await expectOneHash()).players[3].status, "won");
  });

  await step("in outpost the host chooses the factions, and each sees only what their seat can know", async () => {
    await ada.evaluate(dropFile, JSON.stringify(map));
    await ada.choose("Pioneers", { index: 1 });
    await ada.choose("Bloom");
    await Promise.all([untilWords(bo, /^Vigil$/m), ada.untilButton("Vigil")]);
    await ada.choose("Pioneers", { index: 1 });
    await untilWords(bo, /^Bloom$/m);
    await start(/Corners/);
    for (const player of [ada, bo, cy]) {
      await player.click(640, 360);
      await player.press("KeyW");
    }
    for (const [seat, page] of pages.entries()) {
      const view = await page.until(({ players }) => players[seat].minerals === 0);
      assert.deepEqual(view.players.map(({ minerals }) => minerals !== null), homes.map((_, each) => each === seat));
      assert.deepEqual(view.things.filter(({ player }) => player !== null && player !== seat), []);
      assert.deepEqual(view.players.map(({ faction }) => faction), ["pioneers", "vigil", "bloom", "pioneers"]);
      assert.deepEqual(view.things.filter(({ player }) => player === seat).map(({ kind }) => kind), [["headquarters", "worker"], ["sanctum", "tender"]][seat]);
    }
  });

  await step("a hidden tab keeps its seat, and keeps up", async () => {
    await bo.shortcut("ctrl+Tab");
    await eventually(() => bo.evaluate(() => document.hidden));
    const { tick } = await ada.view();
    await bo.until((view) => view.tick > tick + 48);
    await bo.shortcut("ctrl+Tab");
    await eventually(() => bo.evaluate(() => !document.hidden));
  });

  await step("a reload comes back to the same seat", async () => {
    const { tick } = await ada.view();
    await ada.reload();
    const view = await ada.until((each) => each?.tick > tick);
    assert.deepEqual([view.seat, view.players[0].minerals], [0, 0]);
  });

  await step("outpost with a computer ends on one hash", async () => {
    for (const page of pages) {
      await page.choose("Pause");
      await page.choose("Give up");
      await untilWords(page, /You lose this game/);
      await page.choose("Give up");
    }
    const { players } = await expectOneHash();
    assert.deepEqual(players.map(({ status }) => status), ["lost", "lost", "won", "won"]);
    assert.equal(players[2].minerals, 0, "Cy's order was obeyed");
    assert.ok(players[3].score > 0, "the computer has mined");
  });

  assert.deepEqual([ada.problems, await bo.evaluate(() => globalThis.problems)], [[], []]);
});
