import assert from "node:assert/strict";
import { inChromium } from "../support/both.js";
import { eventually } from "../support/player.js";
import { lead } from "../support/tether.js";

const warning = (player) => player.page.getByRole("status").getByText("could not be stored").waitFor({ state: "attached" });

function blockStorage() {
  indexedDB.open = () => {
    throw new DOMException("blocked", "SecurityError");
  };
}

// A browser that is out of room aborts the transaction.
function fillStorage() {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...given) {
    put.apply(this, given);
    this.transaction.commit = () => this.transaction.abort();
  };
  globalThis.makeRoom = () => (IDBObjectStore.prototype.put = put);
}

// `answer` is the browser's, or null for a question that the player leaves open.
const answerToPersist = (answer) => `
  globalThis.timesAsked = 0;
  navigator.storage.persisted = async () => false;
  navigator.storage.persist = () => new Promise((done) => (++timesAsked, ${answer} === null || done(${answer})));`;
const timesAsked = (player) => player.page.evaluate(() => globalThis.timesAsked);

async function winALevel(player, name) {
  await player.open({ game: "tether", name, shapes: [] });
  await lead(player, [30, 200], [570, 200]);
  await player.choose("Leave");
}

inChromium("the page's storage", {
  "where it is blocked, the player is told and plays on": [
    { before: blockStorage },
    async (player) => {
      await player.choose("Sound on");
      await warning(player);
      await player.choose("Play Flap");
      assert.equal((await player.view()).game, "flap");
    },
  ],

  async "when it is full, the player is told and what was stored is still there"(player) {
    await player.choose("Sound on");
    const stored = await player.untilStored("settings.json");
    await player.page.evaluate(fillStorage);
    await player.choose("Sound off");
    await warning(player);
    await player.openTab();
    assert.equal(await player.untilStored("settings.json"), stored);
  },

  async "no write reaches the store without those before it"(player) {
    await player.page.evaluate(fillStorage);
    await player.choose("Sound on");
    await warning(player);
    await player.page.evaluate(() => globalThis.makeRoom());
    await winALevel(player, "Later");
    await player.untilStored("scores/tether/");
    await player.openTab();
    await player.untilButton("Sound off");
  },

  "the browser is asked to keep it once there is something to lose, and a refusal is told": [
    { before: answerToPersist(false) },
    async (player) => {
      await player.nextFrame();
      assert.equal(await timesAsked(player), 0);
      await winALevel(player, "Kept");
      await player.page.getByText(/browser may/i).waitFor({ state: "attached" });
      assert.equal(await timesAsked(player), 1);
    },
  ],

  "a player who has been asked is not asked again at the next visit": [
    { before: answerToPersist(null) },
    async (player) => {
      await winALevel(player, "First");
      await eventually(() => timesAsked(player));
      await player.untilStored("scores/tether/");
      await player.openTab();
      await winALevel(player, "Second");
      await player.page.getByText(/browser may/i).waitFor({ state: "attached" });
      assert.equal(await timesAsked(player), 0);
    },
  ],

  async "two tabs keep each other's changes"(player) {
    const first = player.page;
    player.page = undefined;
    await player.openTab();
    await player.choose("Sound on");
    await player.untilStored("settings.json");
    player.page = first;
    await first.bringToFront();
    await player.choose("中文");
    assert.equal(JSON.parse(await player.untilStored("settings.json", "zh")).muted, true);
  },
});
