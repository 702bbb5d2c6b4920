import assert from "node:assert/strict";
import { inChromium } from "../support/both.js";
import { yard } from "../support/outpost.js";
import { eventually } from "../support/player.js";

const hashOf = (player) => player.page.evaluate(() => location.hash);

// The page takes a moment to bring the history into line with its screens.
const untilLevel = (player, level) => player.page.waitForFunction((wanted) => history.state?.level === wanted, level);

async function back(player, button) {
  await player.page.evaluate(() => history.back());
  await player.untilButton(button);
}

async function expectBackToLeave(player) {
  await untilLevel(player, 0);
  await player.page.goBack();
  assert.equal(player.page.url(), "about:blank");
}

inChromium("the browser's history", {
  async "Back goes up one screen at a time, and then leaves"(player) {
    for (const name of ["Play Flap", "Pause", "Share"]) await player.choose(name);
    await back(player, "Resume");
    await back(player, "Play Flap");
    await expectBackToLeave(player);
  },

  async "screens that the player has closed leave no entries behind"(player) {
    for (const name of ["Settings", "Back", "Play Flap", "Pause", "Share", "Back", "Leave"]) await player.choose(name);
    await expectBackToLeave(player);
  },

  async "a leap back closes as many screens, and Forward from the menu opens them again"(player) {
    await player.choose("Settings");
    await player.choose("Bin");
    await untilLevel(player, 2);
    await player.page.evaluate(() => history.go(-2));
    await player.untilButton("Play Flap");
    await player.page.evaluate(() => history.go(2));
    await player.page.getByText("Bin", { exact: true }).waitFor({ state: "attached" });
    await back(player, /^Export/);
  },

  async "Back closes a dialog and leaves its screen"(player) {
    await player.choose("Editor", { index: 1 });
    await player.choose("My levels");
    await player.untilButton("Back");
    await back(player, "Share");
    await untilLevel(player, 1);
    await back(player, "Play Flap");
    await expectBackToLeave(player);
  },

  async "a reload comes back to the screen, and Back still goes up"(player) {
    await player.choose("Editor", { index: 1 });
    await untilLevel(player, 1);
    await player.reload();
    await player.untilButton("My levels");
    await back(player, "Play Flap");
    await expectBackToLeave(player);
  },

  "a reload goes on with a linked game, and does not start it again": [
    { hash: "#outpost" },
    async (player) => {
      await player.press("BracketRight", "BracketRight", "BracketRight");
      const before = await player.until((view) => view.tick > 400);
      await player.reload();
      // Until then the view may be of a save that is still being played through.
      await player.untilButton(/^(Pause|Resume)/);
      const after = await player.view();
      assert.ok(after.tick >= before.tick, `tick ${after.tick} after ${before.tick}`);
    },
  ],

  "a link stays in the address while it is open, and leaves with its screen": [
    { hash: "#flap" },
    async (player) => {
      for (const name of ["Pause", "Share"]) await player.choose(name);
      assert.equal(await hashOf(player), "#flap");
      for (const name of ["Back", "Leave"]) await player.choose(name);
      await untilLevel(player, 0);
      assert.equal(await hashOf(player), "");
      await player.reload();
      assert.equal(await player.view(), null);
    },
  ],

  "a link put into the address replaces the game, a bad one does not, and Back then goes to the menu": [
    { hash: "#flap" },
    async (player) => {
      await player.page.evaluate(() => (location.hash = "#blocks"));
      await player.until((view) => view.game === "blocks");
      await untilLevel(player, 1);
      await player.page.evaluate(() => (location.hash = "#1.AAAA"));
      await untilLevel(player, 1);
      assert.deepEqual([(await player.view()).game, await hashOf(player)], ["blocks", "#blocks"]);
      await back(player, "Play Flap");
      assert.equal(await hashOf(player), "");
      await expectBackToLeave(player);
    },
  ],

  "a game that is opened over a link takes the link out of the address": [
    { hash: "#flap" },
    async (player) => {
      await player.open(yard);
      await eventually(async () => (await hashOf(player)) === "");
    },
  ],
});
