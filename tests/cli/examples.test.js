// The example bots play through `drive`, and their records verify.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { lastView, program, root, scratch, scratchFile } from "../support/command.js";

/** @param {string} folder @param {string[]} args */
function runPython(folder, args) {
  const env = { ...process.env, QUARTERS: program, PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: join(root, folder) };
  return spawnSync("python3", args, { cwd: scratch, env, encoding: "utf8" });
}

function runBot(game, ...args) {
  return runPython("examples", [join(root, `examples/${game}_bot.py`), ...args]);
}

// The last view of the bot's record.
function endOf(game, ...args) {
  const { status, stdout, stderr } = runBot(game, ...args, "--record", "example.json");
  assert.equal(status, 0, stderr);
  const end = lastView(["verify", "example.json"]);
  assert.equal(JSON.parse(stdout).hash, end.hash);
  return end;
}

test("the flap bot earns a gold medal", () => assert.ok(endOf("flap").score >= 50));

test("the tether bot wins the first level, and one that it is given", () => {
  assert.equal(endOf("tether").status, "won");
  assert.equal(endOf("tether", join(root, "content/tether/1-2-sharp-teeth.json")).status, "won");
});

test("the blocks bot clears 100 lines", () => assert.ok(endOf("blocks").lines >= 100));

test("the outpost bot beats the easy computer", () => {
  const setup = scratchFile("easy.json", { game: "outpost", players: [{ control: "human" }, { control: "easy" }] });
  assert.equal(endOf("outpost", setup).status, "won");
});

test("the outpost bot finds and beats the easy computer from seat 1, under fog", () => {
  const setup = scratchFile("seat.json", { game: "outpost", players: [{ control: "easy" }, { control: "human" }] });
  assert.equal(endOf("outpost", setup, "--player", "1").winner, 1);
});

test("a bot can start again with another seed", () => {
  const script = `from drive import run
def play(game):
    game.step([{"do": "flap"}], ticks=9)
    game.reset(7)
    assert game.first is game.view
run("flap", play)`;
  const { stdout, stderr } = runPython("examples", ["-c", script]);
  assert.equal(stderr, "");
  assert.equal(JSON.parse(stdout).hash, lastView(["drive", "flap", "--seed", "7"]).hash);
});

test("version 1's example bots still play as well as they did", () => {
  const folder = "tests/formats/1/examples";
  const endOfOld = (game, ...args) => {
    const { status, stdout, stderr } = runPython(folder, [join(root, folder, `${game}_bot.py`), ...args]);
    assert.equal(status, 0, stderr);
    return JSON.parse(stdout);
  };
  assert.ok(endOfOld("flap").score >= 50);
  assert.equal(endOfOld("tether").status, "won");
  assert.equal(endOfOld("blocks").status, "playing");
  const setup = scratchFile("old.json", { game: "outpost", players: [{ control: "human" }, { control: "easy" }] });
  assert.equal(endOfOld("outpost", setup).status, "won");
});

test("a bot that is given a bad file passes on the program's complaint", () => {
  const { status, stderr } = runBot("flap", "missing.json");
  assert.equal(status, 2);
  assert.match(stderr, /^quarters: .*missing\.json/);
  assert.doesNotMatch(stderr, /Traceback/);
});
