import assert from "node:assert/strict";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { lastView, quartersCommand } from "../support/command.js";
import { eventually } from "../support/player.js";
import { Terminal } from "../support/terminal.js";

function inTerminal(name, scenario, size) {
  test(`terminal: ${name}`, async () => {
    const terminal = new Terminal(size);
    try {
      await scenario(terminal);
    } finally {
      terminal.close();
    }
  });
}

async function play(terminal, setup, { before = "", after = "" } = {}) {
  writeFileSync(terminal.path("setup.json"), JSON.stringify({ game: "blocks", seed: 1, ...setup }));
  await terminal.enter(`${before} quarters play setup.json --terminal --record run.json ${after}`);
  await terminal.until(/Next|下一个/);
}

async function recorded(terminal) {
  await terminal.until(/prompt>\s*$/);
  return JSON.parse(readFileSync(terminal.path("run.json"), "utf8"));
}

const verbsIn = (replay) => replay.commands.map(([, command]) => command.do);
const fourLines = { queue: "IOO", board: Array(4).fill(".#########") };
const intoTheGap = ["Up", "Left", "Left", "Left", "Left", "Left", "Space"];

inTerminal("a game is played to its end, and its best and replay are the window's", async (terminal) => {
  await terminal.enter("quarters play blocks --seed 5 --record run.json");
  await terminal.until(/Endless +No best yet/);
  terminal.press(...Array(20).fill("Space"));
  const results = await terminal.until(/Game over[^]*Play again/);
  assert.match(results, /New best!/);
  const score = results.match(/Score +([\d,]+) +│/)[1];

  const view = lastView(["verify", terminal.path("run.json")]);
  assert.deepEqual([view.status, view.score], ["lost", Number(score.replace(",", ""))]);
  const stored = (folder) => readdirSync(terminal.path(`data/quarters/${folder}`), { recursive: true });
  assert.ok(stored("scores/blocks").some((name) => name.includes("modern-endless-1")));
  assert.ok(stored("replays/blocks").length > 0);

  terminal.press("r");
  await terminal.until(new RegExp(`Endless +Best ${score}`));
});

inTerminal("between friends, the results are the winner's", async (terminal) => {
  await play(terminal, { mode: "versus", opponent: 0 });
  await terminal.until((screen) => !screen.includes("Ready"));
  terminal.press("Enter", ...Array(20).fill("Space"));
  const results = await terminal.until(/Player 2 wins[^]*Play again/);
  const views = [0, 1].map((seat) => lastView(["drive", terminal.path("run.json"), "--player", `${seat}`]));
  assert.notEqual(views[0].score, views[1].score);
  assert.match(results, new RegExp(`Score +${views[1].score} +│`));
});

inTerminal("sixteen boards are a list, keys choose the target, and who is out can watch the rest", async (terminal) => {
  await play(terminal, { mode: "versus", boards: 16, opponent: 1 });
  await terminal.until(/Still in 16\/16 · In turn[^]*»Novice 2 [^]*Novice 16/);
  terminal.press("e");
  await terminal.until(/Chosen[^]*»Novice 3 /);
  terminal.press(...Array(20).fill("Space"));
  await terminal.until(/Knocked out · #16[^]*APM[^]*Novice 15[^]*16 +You[^]*Watch the rest/);
  terminal.press("w");
  await terminal.until((screen) => /Still in 15\/16/.test(screen) && !screen.includes("Knocked out ·"));
  terminal.press("q");
  await recorded(terminal);
  await terminal.enter("quarters play run.json --terminal");
  await terminal.until(/Replay/);
});

inTerminal("a few rivals are small wells", async (terminal) => {
  await play(terminal, { mode: "versus", boards: 5, opponent: 1, board: ["#########."] });
  await terminal.until(/│▄{9} │ │▄{9} │.*\n.*»Novice 2 +Novice 3/);
});

inTerminal("keys steer, four lines are called out, and a saved game goes on", async (terminal) => {
  await play(terminal, fourLines);
  terminal.press(...intoTheGap);
  await terminal.until(/Perfect clear! · Quad!/);
  terminal.press("C", "q");
  await recorded(terminal);
  const { lines, hold } = lastView(["verify", terminal.path("run.json")]);
  assert.deepEqual([lines, hold], [4, "O"]);

  await terminal.enter("quarters play run.json --record run.json");
  await terminal.until(/Paused/);
  terminal.press("p", "Space", "q");
  const continued = await recorded(terminal);
  assert.deepEqual(verbsIn(continued).slice(-3), ["drop", "hold", "drop"]);
  // As in the window, since someone else may have played it this far.
  assert.equal(continued.notes.aided, true);
});

inTerminal("a game that was left in its first tick is one that goes on", async (terminal) => {
  const begun = { replay: 1, setup: { game: "blocks", seed: 1 }, commands: [[0, { do: "drop" }]], ticks: 0 };
  writeFileSync(terminal.path("begun.json"), JSON.stringify(begun));
  await terminal.enter("quarters play begun.json --record run.json");
  await terminal.until(/Paused/);
  terminal.press("p", "Space", "q");
  assert.equal((await recorded(terminal)).notes.aided, true);
});

inTerminal("a replay that has ended is shown, and sets no best", async (terminal) => {
  const lost = { replay: 1, setup: { game: "blocks", seed: 1 }, commands: Array(20).fill([600, { do: "drop" }]), ticks: 601 };
  writeFileSync(terminal.path("lost.json"), JSON.stringify(lost));
  await terminal.enter("quarters play lost.json --terminal");
  await terminal.until(/Replay/);
  terminal.press("Right", "Right");
  assert.doesNotMatch(await terminal.until(/Game over/), /New best/);
});

inTerminal("the menu leads to every mode, and a match fits 80 x 24", async (terminal) => {
  await play(terminal, {});
  terminal.press("m");
  const menu = await terminal.until(/Last as long as you can/);
  for (const mode of ["Marathon", "Sprint", "Ultra", "Dig", "Zen", "Puzzle", "Versus", "Classic", "Level"]) assert.match(menu, new RegExp(mode));
  terminal.press("Up", "Up", "Up", "Enter", "Down", "Down", "Enter");
  await terminal.until(/Versus · Skilled[^]*─ You ─.*─ Skilled ─/);
});

inTerminal("a drill shows its target, and the fewest keys after a miss", async (terminal) => {
  await play(terminal, { mode: "drill", seed: 3 });
  await terminal.until(/Drop the piece[^]*S S/);
  terminal.press("Space");
  await terminal.until(/Not there[^]*→ Move right[^]*Space Hard drop/);
});

inTerminal("T switches the theme, and the choice is kept", async (terminal) => {
  await play(terminal, fourLines, { after: "--theme mono" });
  await terminal.until(/\[\]\[\]\[\]\[\]/);
  terminal.press("t");
  await terminal.until(/========[^]*Patterns/);
  terminal.press("q");
  await play(terminal, fourLines);
  await terminal.until(/========/);
});

inTerminal("keys that were rebound in the window hold here too", async (terminal) => {
  const [keyK, space] = [14, 44];
  mkdirSync(terminal.path("data/quarters"), { recursive: true });
  writeFileSync(terminal.path("data/quarters/settings.json"), JSON.stringify({ blocks_keys: { pressed_for: [[keyK, space]] } }));
  await play(terminal, {});
  await terminal.until(/K {2}Hard drop/);
  terminal.press("Space", "Left", "k", "q");
  assert.deepEqual(verbsIn(await recorded(terminal)), ["left", "drop"]);
});

inTerminal("only what changed is written", async (terminal) => {
  await play(terminal, { rules: "classic", queue: "O" });
  const floor = Buffer.from("╯").toString("latin1");
  await eventually(() => terminal.output().includes(floor));
  const firstFrame = terminal.output().length;
  terminal.press("Left");
  const step = await eventually(() => terminal.output().slice(firstFrame));
  assert.ok(step.length < firstFrame / 4, `${step.length} bytes after ${firstFrame}`);
  assert.doesNotMatch(step, /Next|Score/);

  terminal.press("p");
  await terminal.until(/Paused/);
  await eventually(async () => {
    const { length } = terminal.output();
    await sleep(600);
    return terminal.output().length === length;
  });
});

inTerminal("it follows a resize, and waits in a terminal that is too small", async (terminal) => {
  const floorOf = (screen) => screen.match(/╰(─*)╯/)?.[1].length;
  await play(terminal, {});
  terminal.resize(120, 50);
  await terminal.until((screen) => floorOf(screen) === 40);
  terminal.resize(30, 10);
  await terminal.until(/needs 40 × 23/);
  terminal.resize(1, 1);
  terminal.resize(40, 23);
  await terminal.until(/Paused[^]*Resume/);
  terminal.press("Escape");
  await terminal.until((screen) => floorOf(screen) === 20 && !screen.includes("Paused"));
});

inTerminal("NO_COLOR turns every colour off", async (terminal) => {
  const color = /\[(\d+;)*[34][0-8][;m]/;
  await play(terminal, {}, { before: "NO_COLOR=1" });
  terminal.press("t", "p");
  await terminal.until(/Paused/);
  assert.doesNotMatch(terminal.output(), color);
  terminal.press("q");
  await play(terminal, {}, { before: "NO_COLOR=" });
  assert.match(terminal.screen({ colors: true }), color);
});

for (const [key, status] of [["q", 0], ["C-c", 130], ["C-z", 148]]) {
  inTerminal(`it is given back intact after ${key}`, async (terminal) => {
    // Unlike an interactive bash, this mends nothing after a program.
    writeFileSync(terminal.path("check"), 'stty -g >before; set -m; trap : INT\nquarters play blocks --record run.json\necho "status $?"; stty -g >after; read -r _; fg');
    await terminal.enter("echo earlier words; sh check");
    await terminal.until(/Next/);
    assert.match(terminal.modes(), /alternate 1 cursor 0/);
    terminal.press("Space");
    await terminal.until(/Score[^\n]*\n +[1-9]/);
    terminal.press(key);
    const screen = await terminal.until(new RegExp(`status ${status}\n`));
    assert.match(screen, /^earlier words$/m);
    assert.equal(terminal.modes(), "alternate 0 cursor 1 keypad 0");
    await terminal.until(() => readdirSync(terminal.folder).includes("after") && readFileSync(terminal.path("after")).length > 0);
    assert.deepEqual(readFileSync(terminal.path("after"), "utf8"), readFileSync(terminal.path("before"), "utf8"));
    assert.deepEqual(verbsIn(JSON.parse(readFileSync(terminal.path("run.json"), "utf8"))), ["drop"]);
    if (key !== "C-z") return;

    terminal.press("Enter");
    await terminal.until(/Paused/);
    terminal.press("p", "Space", "q");
    assert.deepEqual(verbsIn(await recorded(terminal)), ["drop", "drop"]);
    assert.equal(terminal.modes(), "alternate 0 cursor 1 keypad 0");
  });
}

inTerminal("where releases are told of, a held key repeats by the game's own handling", async (terminal) => {
  await play(terminal, { queue: "O" });
  terminal.send("\x1b[?0u");
  await terminal.until(() => terminal.output().includes("\x1b[>15u"));
  terminal.send("\x1b[1;1:1D");
  await terminal.until(/│████/);
  terminal.send("\x1b[1;1:3D\x1b[32u\x1b[32;1:2u\x1b[32;1:2u\x1b[32;1:3u\x1b[99;5u");
  assert.deepEqual(verbsIn(await recorded(terminal)), ["left", "left", "left", "left", "drop"]);
  await terminal.until(() => terminal.output().includes("\x1b[<u"));
});

inTerminal("Chinese keeps the columns straight", async (terminal) => {
  await play(terminal, {}, { before: "LANG=zh_CN.UTF-8" });
  const rows = (await terminal.until(/无尽[^]*暂存[^]*╰/)).split("\n").filter((row) => row.includes("│"));
  const columnsOf = (text) => text.length + (text.match(/[\u4e00-\u9fff]/g)?.length ?? 0);
  assert.equal(rows.length, 20);
  assert.equal(new Set(rows.map((row) => columnsOf(row.slice(0, row.indexOf("│"))))).size, 1);
});

inTerminal("an old terminal gets plain letters, and a name cannot give it orders", async (terminal) => {
  await play(terminal, { name: "a\u001b]2;b\u0007é" }, { before: "LANG=C TERM=vt100" });
  const screen = await terminal.until(/\+-{20}\+/);
  assert.match(screen, /Endless - a\?\]2;b\?\?/);
  assert.match(screen, /^[ -~\n]*$/);
});

inTerminal("what cannot be played in it gets a message", async (terminal) => {
  await terminal.enter("TERM=dumb quarters play blocks; TERM=nonesuch quarters play blocks; quarters play blocks --theme plaid; echo status $?");
  const screen = (await terminal.until(/status 2/)).replaceAll("\n", "");
  assert.match(screen, /"dumb" cannot place its cursor.*"nonesuch" is not known.*no theme "plaid"/);
});

test("terminal: another game, or a pipe, is refused", () => {
  for (const [game, message] of [["flap", /only in a window/], ["blocks", /must both be a terminal/]]) {
    const { status, stderr, stdout } = quartersCommand(["play", game, "--terminal"]);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, message);
  }
});
