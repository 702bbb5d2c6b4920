// The Tetris Bot Protocol both ways, and placements, from the command line.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { lastView, program, quartersCommand, root, scratch, scratchFile } from "../support/command.js";
import { eventually } from "../support/player.js";
import { Terminal } from "../support/terminal.js";

const linesOf = (...messages) => messages.map((each) => (typeof each === "string" ? each : JSON.stringify(each)) + "\n").join("");
const outsider = (manner, log = "") => `node '${join(root, "tests/support/tbp_program.js")}' ${manner} ${log}`;
const versus = (more) => scratchFile("versus.json", { game: "blocks", mode: "versus", strength: 2, opponent: 5, ...more });
const heardIn = (log) => (existsSync(log) ? readFileSync(log, "utf8").split("\n").slice(0, -1).map((line) => JSON.parse(line)) : []);

// Rows are given top one first.
function start(rows, queue, hold = null) {
  const board = Array.from({ length: 40 }, (_, y) => [...(rows.at(-1 - y) ?? "..........")].map((cell) => (cell === "." ? null : "G")));
  return { type: "start", hold, queue: [...queue], combo: 0, back_to_back: false, board };
}

function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

test("tbp: it gives its name, takes the rules, suggests, and follows the moves until it is told to quit", () => {
  const shaft = Array(4).fill("#########.");
  const other = { location: { type: "O", orientation: "north", x: 0, y: 4 }, spin: "none" };
  const { status, lines, stderr } = quartersCommand(["tbp"], linesOf(
    { type: "rules", new_attribute: [1] }, { type: "new_message" }, start(shaft, "I"), { type: "suggest" },
    { type: "stop" }, start(shaft, "TO"), { type: "play", move: other }, { type: "new_piece", piece: "S" }, { type: "suggest" },
    { type: "quit" }, { type: "suggest" }));
  assert.deepEqual([status, stderr, lines.map(({ type }) => type)], [0, "", ["info", "ready", "suggestion", "suggestion"]]);
  assert.deepEqual([lines[0].name, lines[0].features], ["Quarters", []]);
  const { type, orientation, x, y } = lines[2].moves[0].location;
  assert.deepEqual([type, x, y], ["I", 9, { east: 2, west: 1 }[orientation]]);
  for (const { location } of lines[3].moves) assert.match(location.type, /[ST]/);
});

test("tbp: bad lines in any order are named on standard error, and it goes on", () => {
  const bad = ["{", "[]", "x".repeat(1 << 21), { type: "start" }, { ...start([], "T"), queue: ["X"] }, { ...start([], "T"), board: [[null]] }];
  const { status, lines, stderr } = quartersCommand(["tbp", "--strength", "1"], linesOf(
    ...bad, { type: "play" }, { type: "suggest" }, start([], "T"), { type: "new_piece", piece: 7 },
    { type: "play", move: { location: { type: "T", orientation: "north", x: 9, y: 0 }, spin: "none" } }, { type: "suggest" },
    start(Array(40).fill("#########."), "T"), { type: "suggest" }, start([], ""), { type: "suggest" }));
  assert.equal(status, 0);
  assert.deepEqual(lines.slice(1).map(({ moves }) => moves.length > 0), [false, true, false, false]);
  assert.deepEqual(stderr.match(/(?<=line )\d+/g).map(Number), [1, 2, 3, 4, 5, 6, 10, 11]);
  assert.match(stderr, /T north at 9, 0 cannot be played/);
  assert.match(quartersCommand(["tbp", "--strength", "9"]).stderr, /--strength: expected a number from 1 to 8/);
});

test("our bot plays against itself through the protocol, at its seat's pace, alike each time", () => {
  const args = ["bot", versus({ strength: 4 }), "--ticks", "1500", "--opponent-program", `'${program}' tbp --strength 3`];
  const { stderr, lines: [view] } = quartersCommand([...args, "--record", "match.json"]);
  const [, outside] = view.players;
  assert.deepEqual([stderr, outside.forfeit, outside.pieces], ["", undefined, 74]);
  assert.ok(outside.sent > 0 && outside.risen > 0);
  assert.equal(lastView(args).hash, view.hash);
  assert.equal(lastView(["verify", "match.json"]).hash, view.hash);
  assert.equal(JSON.parse(readFileSync(join(scratch, "match.json"), "utf8")).notes.aided, true);
});

test("a program's first possible move is played, and it hears of each round and of the end", () => {
  const log = join(scratch, "rounds.log");
  const view = lastView(["bot", versus({ rounds: 2 }), "--opponent-program", outsider("stacks", log)]);
  assert.deepEqual([view.status, view.players[1].forfeit], ["won", undefined]);
  const types = heardIn(log).map(({ type }) => type).join(" ");
  assert.match(types, /^launched rules (start (suggest play (new_piece )?)+stop ){2}quit$/);
});

for (const [manner, why, words] of [
  ["crashes", "crashed", /exited with status 3/],
  ["hangs", "hung", /no "suggestion" within 5 seconds/],
  ["babbles", "bad_message", /bad message "thinking\.\.\."/],
  ["chatters", "bad_message", /1000 lines/],
  ["floods", "bad_message", /256 KiB/],
  ["refuses", "refused_rules", /refused the rules.*unsupported_rules/],
  ["passes", "impossible_move", /suggested no move/],
  ["floats", "impossible_move", /impossible move . north at 4, 10/],
]) {
  test(`a program that ${manner} forfeits, and is ended`, () => {
    const log = join(scratch, `${manner}.log`);
    const { status, stderr, lines: [view] } = quartersCommand(["bot", "blocks", "--opponent-program", outsider(manner, log), "--record", "lost.json"]);
    assert.deepEqual([status, view.status, view.players[1].forfeit], [0, "won", why]);
    assert.match(stderr, /^quarters: the opponent program "Odd\\u001b\[2J one" forfeits at tick \d+: /);
    assert.match(stderr, words);
    assert.ok(!isRunning(heardIn(log)[0].pid));
    assert.equal(lastView(["verify", "lost.json"]).hash, view.hash);
  });
}

test("a program that has closed its input does not take us with it", () => {
  const command = `sh -c 'exec <&-; echo "{\\"type\\": \\"info\\"}"; sleep 0.2'`;
  assert.equal(lastView(["bot", "blocks", "--opponent-program", command]).players[1].forfeit, "crashed");
});

test("a program, and what it has started, end even when we are killed", async () => {
  const log = join(scratch, "killed.log");
  const game = spawn(program, ["bot", "blocks", "--opponent-program", `sh -c "${outsider("hangs", log)}; true"`], { stdio: "ignore" });
  await eventually(() => heardIn(log).length > 1);
  game.kill("SIGKILL");
  await eventually(() => !isRunning(heardIn(log)[0].pid));
});

test("a command that cannot be started, or a setup that is no modern versus, is an error", () => {
  for (const [what, command, words] of [
    ["blocks", "./missing", /cannot start "\.\/missing": No such file/],
    ["blocks", "'true; true'", /cannot start "true; true"/],
    ["blocks", "true 'open", /' is not closed/],
    ["blocks", " ", /expected a command/],
    ["flap", "true", /versus of blocks, and this is flap/],
    [scratchFile("sprint.json", { game: "blocks", mode: "sprint" }), "true", /"mode": "versus"/],
    [versus({ rules: "classic" }), "true", /modern rules/],
  ]) {
    for (const verb of ["bot", "play"]) {
      const { status, stderr } = quartersCommand([verb, what, "--opponent-program", command]);
      assert.equal(status, 2);
      assert.match(stderr, /^quarters: --opponent-program: /);
      assert.match(stderr, words);
    }
  }
  assert.match(quartersCommand(["bot", versus({ opponent_program: "true" })]).stderr, /opponent_program/);
});

test("in a terminal a program is started again for the next match, and its faults are told afterwards", async (context) => {
  const terminal = new Terminal();
  context.after(() => terminal.close());
  const log = terminal.path("log");
  const asked = () => heardIn(log).filter(({ type }) => type === "suggest").length;
  await terminal.enter(`quarters play ${versus({ strength: 0 })} --terminal --opponent-program "${outsider("crashes", log)}"`);
  await terminal.until(/Versus · Odd\[2J one[^]*Odd\[2J one forfeits[^]*Play again/);
  terminal.press("r");
  await terminal.until(() => asked() === 2);
  terminal.press("q");
  await terminal.until(/forfeits at tick[^]*prompt>/);
});

test("drive lists placements, and place takes any of them", () => {
  const setup = scratchFile("slot.json", { game: "blocks", queue: "TO", board: ["##........", "#...######", "##.#######"] });
  const cells = [[2, 19], [3, 18], [2, 18], [1, 18]];
  const { lines: [first, floating, spun] } = quartersCommand(["drive", setup, "--placements"], linesOf(
    { commands: [{ do: "place", cells: cells.map(([x, y]) => [x, y - 9]) }], ticks: 0 },
    { commands: [{ do: "place", cells, spin: "full" }], ticks: 0 }));
  assert.deepEqual([first.piece.rotation, first.can_hold, first.placements.filter(({ hold }) => hold).length], [0, true, 9]);
  assert.ok(first.placements.some((each) => each.spin === "full" && String(each.cells) === String([...cells].reverse())));
  assert.deepEqual([floating.refused.length, floating.hash], [1, first.hash]);
  assert.deepEqual([spun.refused, spun.lines, spun.spins], [[], 2, 1]);

  const each = first.placements.flatMap((placement) => [{ commands: [{ do: "place", ...placement }] }, { rewind: 0 }]);
  const answers = quartersCommand(["drive", setup], linesOf(...each)).lines.filter(({ tick }) => tick === 1);
  assert.deepEqual(answers.map(({ refused, pieces }) => [refused, pieces]), first.placements.map(() => [[], 1]));
  assert.equal(lastView(["drive", setup]).placements, undefined);
  assert.equal(quartersCommand(["drive", "flap", "--placements"]).status, 2);
});
