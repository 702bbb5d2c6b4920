import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inChromium } from "../support/both.js";
import { PagePlayer } from "../support/browser.js";
import { lastView } from "../support/command.js";
import { lead } from "../support/tether.js";

const withClipboard = { permissions: ["clipboard-read", "clipboard-write"] };
const outcomeOf = ({ status, score, hash }) => ({ status, score, hash });

async function winALevel(player, name) {
  await player.open({ game: "tether", name, shapes: [] });
  await lead(player, [30, 200], [300, 120], [570, 200]);
  return outcomeOf(await player.until((view) => view.status === "won"));
}

async function watchToTheEnd(player) {
  await player.press("End");
  return outcomeOf(await player.until((view) => view.status === "won"));
}

inChromium("sharing", {
  "a run's link shows the same score and hash in a clean profile, by paste, and to the command": [
    withClipboard,
    async (player) => {
      const outcome = await winALevel(player, "Meadow");
      await player.choose("Share");
      const link = await player.copy("Copy a code");
      assert.match(link, /^#/, "the path of the sender's file is not in it");
      assert.deepEqual(outcomeOf(lastView(["verify", link])), outcome);

      const friend = await PagePlayer.start(player.context.browser(), { hash: link });
      assert.deepEqual(await watchToTheEnd(friend), outcome);
      await friend.close();

      await player.openTab();
      await player.page.keyboard.press("Control+v");
      await player.until((view) => view !== null);
      assert.deepEqual(await watchToTheEnd(player), outcome);
    },
  ],

  async "a saved page holds the run, and a level named </script> stays a name"(player) {
    const name = '</script><img src="x">';
    const outcome = await winALevel(player, name);
    await player.choose("Share");
    const friend = await PagePlayer.start(player.context.browser(), { file: await player.download("Save a web page") });
    assert.deepEqual(await watchToTheEnd(friend), outcome);
    await friend.choose("Share");
    assert.equal(JSON.parse(readFileSync(await friend.download("Save a file"), "utf8")).setup.name, name);
    assert.equal(await friend.page.locator("img").count(), 0);
    await friend.close();
  },

  "a damaged link gets a message, and the menu": [
    { hash: "#1.AAAAAAAAAAAAAAAAAAAA" },
    async (player) => {
      await player.page.getByRole("status").getByText("the link is cut off or damaged").waitFor({ state: "attached" });
      assert.equal(await player.view(), null);
    },
  ],

  async "a link that asks for days of play leaves the page alive"(player) {
    await player.open({ replay: 1, setup: { game: "outpost" }, commands: [], ticks: 10_000_000 });
    await player.choose("Cancel");
    assert.equal(await player.view(), null);
  },
});
