import assert from "node:assert/strict";
import { inChromium } from "../support/both.js";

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
