import assert from "node:assert/strict";
import { inChromium } from "../support/both.js";

// The middles of the buttons.
const buttons = { myMaps: [157, 23], save: [228, 23], firstMap: [600, 360] };

// Where a place of a new map is, while its middle is at that x. The mission's sheet moves it to the left.
const onMap = (middle, x, y) => [middle + (x - 32) * 11.56, 368 + (y - 32) * 9.25];

async function fill(player, field, text) {
  await player.choose(field);
  await player.page.keyboard.insertText(text);
  await player.press("Enter");
  await player.nextFrame();
}

async function chooseEach(player, ...names) {
  for (const name of names) await player.choose(name);
}

inChromium("the map editor", {
  async "a map drawn with the mouse is saved, opened in a new page and mined on"(player) {
    await player.choose("Editor");
    await player.drag(330, 120, 360, 260);
    await player.choose("Start");
    await player.click(560, 370);
    await player.click(820, 560);
    await player.click(...buttons.save);
    await player.untilStored("levels/outpost/");

    await player.openTab();
    await player.choose("Editor");
    await player.click(...buttons.myMaps);
    await player.click(...buttons.firstMap);
    await player.press("Tab");
    const { terrain, things } = await player.view();
    const bases = things.filter((thing) => thing.kind === "headquarters");
    assert.deepEqual(bases.map((base) => base.player), [0, 1]);
    assert.ok(terrain.filter((row) => row.includes("@")).length > 12);

    // The view opens with the headquarters in the middle, and a tile is 48 pixels wide and 38.4 deep.
    const at = ({ x, y }) => [640 + (x - bases[0].x) * 48, 360 + (y - bases[0].y) * 38.4];
    const [patch] = things.filter((thing) => thing.kind === "minerals").sort((a, b) => Math.hypot(a.x - bases[0].x, a.y - bases[0].y) - Math.hypot(b.x - bases[0].x, b.y - bases[0].y));
    await player.drag(300, 100, 980, 620);
    await player.click(...at(patch), "right");
    await player.until((view) => view.players[0].minerals > 50);
  },

  async "a mission made with no text editor is tested from a moment, saved and won"(player) {
    await chooseEach(player, "Editor", "Pioneers", "Rifleman");
    await player.click(...onMap(580, 30.5, 32.5));
    await player.choose("Mission…");
    await fill(player, /^Title \(English/, "The camp");
    await fill(player, /^Briefing \(English/, "Walk east, where a medic is waiting.");

    await chooseEach(player, "Goals", "New goal");
    await fill(player, /^Text \(English/, "Reach the camp");
    await chooseEach(player, /^Done when: Add/, "Things", /^Player: /, "Player 1", /^In: /, "Draw an area…");
    await player.drag(...onMap(410, 35.5, 30.5), ...onMap(410, 38.5, 34.5));
    await chooseEach(player, /Goals$/, /^Add the triggers/, "New trigger", /^Then: Add/, "Bring in units");
    await chooseEach(player, /^Kind: /, "Medic");
    await player.untilButton("To mend: 1");
    await chooseEach(player, /^Place: /, "“area 1”");
    await player.untilButton(/bring in 3 × Medic for player 2 at “area 1”/);

    await player.press("Tab");
    await player.choose("Begin");
    const medics = (view) => view.things.filter((thing) => thing.kind === "medic");
    const left = await player.until((view) => view.tick > 48 && medics(view).length === 3);
    await player.press("Tab");
    await player.choose(/^Test from 0:/);
    assert.ok((await player.until((view) => view)).tick >= left.tick);
    await player.press("Tab");
    await player.click(...buttons.save);

    await player.open(await player.untilStored("levels/outpost/", "The camp"));
    await player.choose("Begin");
    // The view opens on the rifleman, and a tile is 48 pixels wide.
    await player.drag(560, 280, 720, 440);
    await player.click(640 + 6 * 48, 360, "right");
    await player.until((view) => view.status === "won");
  },
});
