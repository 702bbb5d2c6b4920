import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { games, lastView, pinnedReplays, program, quartersCommand, root, scratch, scratchFile } from "../support/command.js";

function assertRefused(args, ...parts) {
  const { status, stdout, stderr } = quartersCommand(args);
  assert.equal(status, 2, `${args}: ${stderr}`);
  assert.equal(stdout, "");
  for (const part of parts) assert.ok(stderr.includes(part), `${args}: ${stderr}`);
}

for (const game of games) {
  test(`${game}: a bot's record verifies, goes on in drive, and travels as a link`, () => {
    const file = `${game}.replay.json`;
    const end = lastView(["bot", game, "--ticks", "150", "--seed", "3", "--record", file]);
    assert.deepEqual([end.game, end.tick, end.status, end.refused], [game, 150, "playing", []]);
    assert.match(end.hash, /^[0-9a-f]{16}$/);
    assert.deepEqual(lastView(["verify", file]), end);

    const link = quartersCommand(["link", file]).stdout.trim();
    assert.deepEqual(lastView(["verify", link]), end);
    const [first, second] = quartersCommand(["drive", link, "--seed", "9"], "{}\n").lines;
    assert.deepEqual([first.hash, second.tick], [end.hash, 151]);
  });

  test(`${game}: the pinned replays end on their hashes`, () => {
    for (const file of pinnedReplays(game)) assert.equal(lastView(["verify", file]).hash, JSON.parse(readFileSync(file)).hash);
  });

  test(`${game}: shot draws that tick at that size, with no display`, () => {
    const shoot = (ticks) => {
      assert.equal(quartersCommand(["shot", game, "--ticks", ticks, "--size", "320x200", "--out", "shot.png"]).status, 0);
      return readFileSync(join(scratch, "shot.png"));
    };
    const picture = shoot("100");
    assert.deepEqual([picture.toString("latin1", 1, 4), picture.readUInt32BE(16), picture.readUInt32BE(20)], ["PNG", 320, 200]);
    assert.ok(picture.equals(shoot("100")));
    assert.ok(!picture.equals(shoot("0")));
  });
}

test("drive answers each line before it reads the next, and goes on after bad ones", async () => {
  const driven = spawn(program, ["drive", "flap", "--record", join(scratch, "driven.json")]);
  const answers = createInterface({ input: driven.stdout })[Symbol.asyncIterator]();
  const ask = async (line) => {
    driven.stdin.write(line);
    return JSON.parse((await answers.next()).value);
  };

  assert.equal((await ask("")).status, "ready");
  const flying = await ask('{"commands":[{"do":"flap"}],"ticks":11}\r\n');
  assert.deepEqual([flying.tick, flying.status], [11, "playing"]);
  assert.deepEqual(await ask('{"commands":[{"do":"fly"}]}\n'), { error: 'line 2: unknown command "fly"; flap has: flap' });
  assert.match((await ask('\n  \n{"commands":\n')).error, /^line 5: column 13: /);
  assert.match((await ask(`{"ticks":${" ".repeat(1 << 20)}1}\n`)).error, /^line 6: .*1 MiB/);
  assert.match((await ask(Buffer.from([0xff, 0xfe, 10]))).error, /^line 7: /);
  const last = await ask("{}\n");
  assert.equal(last.tick, 12);

  driven.stdin.end();
  assert.deepEqual(await once(driven, "exit"), [0, null]);
  assert.deepEqual(lastView(["verify", "driven.json"]), last);
});

test("verify exits 1 for a replay that does not end as recorded", () => {
  lastView(["bot", "flap", "--ticks", "300", "--record", "true.json"]);
  const replay = JSON.parse(readFileSync(join(scratch, "true.json")));
  replay.commands[1][0] += 1;
  const { status, stderr, lines } = quartersCommand(["verify", scratchFile("forged.json", replay)]);
  assert.equal(status, 1);
  assert.match(stderr, /forged\.json: .* as recorded/);
  assert.equal(lines[0].game, "flap");
});

test("verify exits 3 for a replay that only its snapshots keep on course", () => {
  const replay = JSON.parse(readFileSync(join(root, "tests/formats/1/stored/replays/outpost/saved/0000001-a9bd80.json"), "utf8"));
  for (const snapshot of replay.snapshots) snapshot.rules = "older";
  replay.setup.players[0].minerals += 1;
  const { status, stderr, lines } = quartersCommand(["verify", scratchFile("older.json", replay)]);
  assert.deepEqual([status, lines[0].tick], [3, replay.ticks]);
  assert.match(stderr, /older\.json: it was made under other rules/);
});

test("a missing, cut-off or wrong file gives status 2 and says which, where and why", () => {
  scratchFile("cut.json", '{"game": "flap",\n "seed": 1');
  scratchFile("wrong.json", { game: "blocks", level: 100 });
  scratchFile("picture.json", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 1, 2]));
  for (const command of [["play"], ["edit"], ["drive"], ["bot"], ["verify"], ["link"], ["shot", "--out", "x.png"]]) {
    assertRefused([...command, "missing.json"], "missing.json", "No such file");
    assertRefused([...command, "cut.json"], "cut.json: line 2, column 11", "ends too soon");
    assertRefused([...command, "wrong.json"], "wrong.json: level: 100 is out of range");
    assertRefused([...command, "picture.json"], "picture.json: it is a picture");
  }
  assertRefused(["drive", scratch], "Is a directory");
  assertRefused(["drive", "chess"], "chess", "outpost, tether, blocks, flap");
  assertRefused(["verify", scratchFile("setup.json", { game: "flap" })], "setup.json", "not a replay");
  assertRefused(["drive", "#1.AAAAAAAAAAAAAAAA"], "link: the link is cut off or damaged");
  assertRefused(["bot", "flap", "--record", "no/such/folder.json"], "no/such/folder.json");
});

test("bad usage gives status 2, and help and version succeed", () => {
  assertRefused(["juggle"], "juggle");
  assertRefused(["bot"], "WHAT");
  assertRefused(["bot", "flap", "--ticks", "-1"], "--ticks");
  assertRefused(["bot", "flap", "--lang", "fr"], "--lang", "en, zh");
  assertRefused(["shot", "flap", "--out", "x.png", "--size", "big"], "--size");
  assertRefused(["edit", "flap"], "flap has no editor");
  assertRefused(["play", "flap"], "cannot open a window");
  assert.match(quartersCommand(["--help"]).stdout, /drive/);
  assert.match(quartersCommand(["--version"]).stdout, /^quarters \d+\.\d+\.\d+$/m);
});

test("path prints a line for each query and then its figures", () => {
  const map = scratchFile("tiny.map", "type octile\nheight 3\nwidth 4\nmap\n..@.\n..@.\n..@.\n");
  const queries = scratchFile("tiny.scen", "version 1\n0\ttiny.map\t4\t3\t0\t0\t1\t2\t2.41421356\n0\ttiny.map\t4\t3\t0\t0\t3\t0\t0\n");
  const [found, none, figures] = quartersCommand(["path", map, queries, "--method", "grid"]).lines;
  assert.ok(Math.abs(found.length - (1 + Math.SQRT2)) < 1e-5);
  assert.deepEqual([found.path[0], found.path.at(-1), none.length, figures.queries], [[0.5, 0.5], [1.5, 2.5], null, 2]);
});

test("path reads a changing map's scenario, and its patches from beside it", () => {
  const header = "version 2\nheight 1\nwidth 3\ncost 1 octile\npatch wall.patch\ncommands\n";
  const scenario = scratchFile("wall.scen", `${header}Q 0 0 0 2 0 2\nP 1 0 1 0\nQ 1 0 0 2 0 -1\n`);
  assertRefused(["path", scenario], "wall.patch");
  scratchFile("wall.patch", "type patch\npatches 1\npatch 0\nheight 1\nwidth 1\nmap\n@\n");
  const [open, closed, figures] = quartersCommand(["path", scenario]).lines;
  assert.deepEqual([open.length, closed.length, figures.queries, typeof figures.change_micros], [2, null, 2, "number"]);
});

test("drive holds a program to its seat, and resets and rewinds", () => {
  const lines = [
    { commands: [{ do: "surrender", player: 0 }] },
    { commands: [{ do: "surrender" }], ticks: 0 },
    { rewind: 0 },
    { reset: 4 },
    { ticks: 5 },
  ];
  const input = lines.map((line) => JSON.stringify(line)).join("\n");
  const [first, refused, lost, back, anew, last] = quartersCommand(
    ["drive", "outpost", "--player", "1", "--record", "seat.json"],
    input,
  ).lines;
  assert.match(refused.error, /^line 1: commands\[0\]\.player/);
  assert.deepEqual([lost.seat, lost.status], [1, "lost"]);
  assert.deepEqual([back.status, back.hash], ["playing", first.hash]);
  assert.deepEqual(anew, lastView(["drive", "outpost", "--player", "1", "--seed", "4"]));
  assert.equal(lastView(["verify", "seat.json"]).hash, last.hash);
});

test("diff names the first tick and field in which two replays part", () => {
  const replay = (name, tick) =>
    scratchFile(name, { replay: 1, setup: { game: "flap" }, commands: [[0, { do: "flap" }], [tick, { do: "flap" }]], ticks: 60 });
  assert.deepEqual(lastView(["diff", replay("a.json", 30), "a.json"]), { tick: 60, differs: null });
  const { status, lines } = quartersCommand(["diff", "a.json", replay("b.json", 40)]);
  assert.deepEqual([status, lines[0].tick], [1, 31]);
  assert.match(lines[0].differs, /^birds\[0\]\./);
});

test("diff refuses replays of two different games", () => {
  const replay = (game) => scratchFile(`${game}.json`, { replay: 1, setup: { game }, commands: [], ticks: 5 });
  const { status, stderr } = quartersCommand(["diff", replay("flap"), replay("blocks")]);
  assert.equal(status, 2);
  assert.match(stderr, /blocks\.json: it is a replay of blocks, but .*flap\.json is one of flap/);
});
