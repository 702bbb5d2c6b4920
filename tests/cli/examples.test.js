// The example bots play through `drive`, and their records verify.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { lastView, program, root, scratch, scratchFile } from "../support/command.js";

function runBot(game, ...args) {
  const env = { ...process.env, QUARTERS: program, PYTHONDONTWRITEBYTECODE: "1" };
  return spawnSync("python3", [join(root, `examples/${game}_bot.py`), ...args], { cwd: scratch, env, encoding: "utf8" });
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

test("a bot that is given a bad file passes on the program's complaint", () => {
  const { status, stderr } = runBot("flap", "missing.json");
  assert.equal(status, 2);
  assert.match(stderr, /^quarters: .*missing\.json/);
  assert.doesNotMatch(stderr, /Traceback/);
});
