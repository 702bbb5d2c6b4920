import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inBoth, inChromium, inWindow } from "../support/both.js";
import { PagePlayer } from "../support/browser.js";
import { scratchFile } from "../support/command.js";
import { fingerOn, sideways, upright } from "../support/phone.js";
import { eventually } from "../support/player.js";
import { inEditor, lead } from "../support/tether.js";

const hasEnded = (view) => view?.status === "won" || view?.status === "lost";
const roundTheTop = [[30, 200], [200, 20], [400, 20], [570, 100], [570, 200]];

// The middle of the editor's field.
const nameField = [1200, 100];

inBoth("tether", {
  async "a flick stops at a thin wall, and the way round it wins"(player) {
    await player.open({ game: "tether", shapes: [{ kind: "rect", x: 300, y: 250, width: 1, height: 300 }] });
    await lead(player, [30, 200], [570, 200]);
    const lost = await player.until(hasEnded);
    assert.deepEqual([lost.status, lost.touching], ["lost", true]);
    assert.ok(lost.string[0][0] > 296 && lost.string[0][0] < 300);

    await player.press("KeyR");
    await lead(player, ...roundTheTop);
    await player.until((view) => view.status === "won");
  },
});

const wallFromBelow = { game: "tether", shapes: [{ kind: "rect", x: 300, y: 300, width: 20, height: 200 }] };

inChromium("tether on a phone", {
  // The field is turned, at 0.895 units to a pixel: up is right, and left is up.
  "upright, a finger leads the head from afar in several strokes": [
    upright,
    async (player) => {
      const finger = await fingerOn(player);
      await player.open(wallFromBelow);
      await finger.stroke([300, 820], [200, 760], [200, 400]);
      const [x, y] = (await player.view()).string[0];
      assert.ok(Math.hypot(x - 499, y - 88) < 3, `${x}, ${y}`);
      await finger.stroke([200, 800], [300, 737]);
      assert.equal((await player.until(hasEnded)).status, "won");
    },
  ],

  // The field is at 0.925 units to a pixel, and the start at (172, 195).
  "sideways, a finger that lands on the head moves clear of it first": [
    sideways,
    async (player) => {
      const finger = await fingerOn(player);
      await player.open(wallFromBelow);
      await finger.stroke([172, 195], [172, 225], [172, 265], [240, 160], [600, 160], [672, 265]);
      assert.equal((await player.until(hasEnded)).status, "won");
    },
  ],
});

inChromium("the tether editor", {
  "a level built with the mouse travels as a link and is won in a new page": [
    { permissions: ["clipboard-read", "clipboard-write"] },
    async (player) => {
      await player.choose("Editor", { index: 1 });
      await player.click(...nameField);
      await player.page.keyboard.insertText("</script> 墙");
      await player.press("Enter", "Digit2");
      await player.drag(...inEditor(280, 100), ...inEditor(320, 400));

      // A closed tab loses nothing.
      await player.untilStored("drafts/tether.json", "rect");
      await player.openTab();
      await player.choose("Editor", { index: 1 });
      await player.choose("Share");
      const level = JSON.parse(readFileSync(await player.download("Save a file"), "utf8"));
      await player.choose("Back");
      assert.equal(level.name, "</script> 墙");
      assert.deepEqual(level.shapes, [{ kind: "rect", x: 300, y: 250, width: 40, height: 300 }]);

      level.shapes[0].width = 60;
      const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.choose("Open file")]);
      await chooser.setFiles(scratchFile("wider.json", level));
      await player.untilStored("levels/tether/script-墙.json");
      await player.choose("Share");
      const link = await player.copy("Copy a code");

      const friend = await PagePlayer.start(player.context.browser(), { hash: link });
      await lead(friend, [30, 200], [570, 200]);
      assert.ok(Math.abs((await friend.until(hasEnded)).string[0][0] - 269) < 1.5);
      await friend.press("KeyR");
      await lead(friend, ...roundTheTop);
      assert.equal((await friend.until(hasEnded)).status, "won");
      await friend.close();
    },
  ],
});

inWindow("the tether editor", {
  async "quarters edit saves a drawn shape and a typed name to the file"(player) {
    const file = scratchFile("mine.json", { game: "tether", shapes: [] });
    await player.launch("edit", file);
    await player.click(...nameField);
    // Letters count only once the program has opened the field. It has, when it stores what a later key has changed.
    await player.press("F8");
    await eventually(() => existsSync(join(player.folder, "quarters/settings.json")));
    await player.xdotool("type", "Pond");
    await player.press("Enter", "Digit3");
    await player.drag(...inEditor(200, 100), ...inEditor(300, 160));
    await player.xdotool("key", "ctrl+s");
    await eventually(() => readFileSync(file, "utf8").includes("oval"));
    await player.close();
    const level = JSON.parse(readFileSync(file, "utf8"));
    assert.deepEqual([level.name, level.shapes], ["Pond", [{ kind: "oval", x: 250, y: 130, width: 100, height: 60 }]]);
  },
});
