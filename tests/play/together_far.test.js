// However far away the server is, a player's own piece, bird and string do not wait for it.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { delayingProxy } from "../../tools/delaying_proxy.js";
import { PagePlayer, launchChromium } from "../support/browser.js";
import { makeRoom, start, startServer } from "../support/rooms.js";
import { inPlay } from "../support/tether.js";

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

// The page is 100 ms from the server, and a program in the other seat 400.
async function joinFromAfar(t, setup) {
  const { address, port } = await startServer(t);
  const [near, far] = await Promise.all([100, 400].map((roundTrip) => delayingProxy(port, { roundTrip, jitter: 20 })));
  const { link } = await makeRoom(t, address, setup);
  start(t, ["drive", far.leading(link), "--player", "1"]).send({ ticks: 100_000 });
  const player = await PagePlayer.start(browser, { address: near.address, hash: new URL(link).hash, deviceScaleFactor: 0.25 });
  t.after(() => player.close().finally(() => [near, far].forEach((proxy) => proxy.stop())));
  await player.until((view) => view?.tick > 0);
  return player;
}

// The views just before the page is given that event and just after. No message can be read between the two.
async function viewsAround(player, event, act) {
  await player.evaluate((name) => {
    globalThis.views = [];
    for (const capture of [true, false]) addEventListener(name, () => globalThis.views.push(quarters.view()), { capture, once: true });
  }, event);
  await act();
  return player.evaluate(() => globalThis.views);
}

test("a piece drops at once", async (t) => {
  const player = await joinFromAfar(t, { game: "blocks", mode: "versus" });
  await player.until((view) => view.piece);
  const [earlier, later] = await viewsAround(player, "keydown", () => player.press("Space"));
  assert.equal(later.pieces, earlier.pieces + 1);
});

test("a bird flaps at once", async (t) => {
  const player = await joinFromAfar(t, { game: "flap" });
  const views = await viewsAround(player, "keydown", () => player.press("Space"));
  assert.deepEqual(views.map(({ bird }) => bird.velocity < 0), [false, true]);
});

test("a string follows at once", async (t) => {
  const player = await joinFromAfar(t, { game: "tether", shapes: [] });
  await player.click(...inPlay(30, 200));
  const views = await viewsAround(player, "pointermove", () => player.moveTo(...inPlay(90, 120)));
  assert.deepEqual(views.map(({ string: [[x, y]] }) => Math.hypot(x - 90, y - 120) < 2), [false, true]);
});
