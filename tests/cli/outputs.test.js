// What the command writes: when it is interrupted, when a write fails, and when it is aimed at its own input.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { linkSync, lstatSync, mkdtempSync, openSync, readFileSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { lastView, program, quartersCommand, scratch, scratchFile } from "../support/command.js";

const signalNumbers = { SIGHUP: 1n, SIGINT: 2n, SIGTERM: 15n };
const env = { ...process.env, XDG_DATA_HOME: join(scratch, "data"), SDL_VIDEODRIVER: "dummy", SDL_AUDIODRIVER: "dummy" };

function start(...args) {
  const folder = mkdtempSync(join(scratch, "run-"));
  const record = join(folder, "run.json");
  const child = spawn(program, [...args, "--record", record], { env });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ask = async (line) => {
    child.stdin.write(line);
    return JSON.parse((await lines.next()).value);
  };
  return { child, folder, record, ask, exit: once(child, "exit") };
}

async function startFlying(...options) {
  const run = start("drive", "flap", ...options);
  await run.ask("");
  return { ...run, view: await run.ask('{"commands":[{"do":"flap"}],"ticks":11}\n') };
}

async function untilItHandles(child, signal) {
  const handled = () => BigInt(`0x${/SigCgt:\s*(\w+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))[1]}`);
  while (((handled() >> (signalNumbers[signal] - 1n)) & 1n) === 0n) await sleep(10);
}

for (const signal of Object.keys(signalNumbers)) {
  test(`${signal}: drive writes its record, and then ends by the signal`, async () => {
    const { child, record, exit, view } = await startFlying();
    child.stdin.write('{"commands":[{"do":"flap"}]}');
    child.kill(signal);
    assert.deepEqual(await exit, [null, signal]);
    assert.deepEqual(lastView(["verify", record]), view);
  });

  test(`${signal}: bot writes its record, and then ends by the signal`, async () => {
    const { child, record, exit } = start("bot", "blocks", "--ticks", "10000000");
    await untilItHandles(child, signal);
    child.kill(signal);
    assert.deepEqual(await exit, [null, signal]);
    assert.ok(lastView(["verify", record]).tick < 10_000_000);
  });

  test(`${signal}: a window writes its record as it closes`, async () => {
    const watched = await startFlying("--watch");
    watched.child.kill(signal);
    assert.deepEqual(await watched.exit, [0, null]);
    assert.deepEqual(lastView(["verify", watched.record]), watched.view);

    const played = start("play", "blocks");
    await untilItHandles(played.child, "SIGHUP");
    played.child.kill(signal);
    assert.deepEqual(await played.exit, [0, null]);
    assert.equal(lastView(["verify", played.record]).game, "blocks");
  });
}

test("a closed pipe ends drive with its record written", async () => {
  for (const [options, ending] of [[[], [null, "SIGPIPE"]], [["--watch"], [2, null]]]) {
    const { child, record, exit } = await startFlying(...options);
    child.stdout.destroy();
    await once(child.stdout, "close");
    child.stdin.write("{}\n");
    assert.deepEqual(await exit, ending);
    assert.equal(lastView(["verify", record]).tick, 12);
  }
});

test("a record that cannot be written in the end gives status 2", async () => {
  const driven = await startFlying();
  rmSync(driven.folder, { recursive: true });
  driven.child.kill("SIGINT");
  assert.deepEqual(await driven.exit, [2, null]);

  const played = start("play", "blocks");
  await untilItHandles(played.child, "SIGHUP");
  rmSync(played.folder, { recursive: true });
  played.child.kill();
  assert.deepEqual(await played.exit, [2, null]);
});

test("output that cannot be written gives status 2", () => {
  const replay = scratchFile("short.json", { replay: 1, setup: { game: "flap" } });
  const calls = [["drive", "flap"], ["bot", "flap", "--ticks", "1"], ["verify", replay], ["link", "flap"], ["perft", "T"], ["--help"], ["--version"]];
  calls.push(["shot", "flap", "--size", "16x16", "--out", "/dev/stdout"]);
  for (const args of calls) {
    const { status, stderr } = spawnSync(program, args, { stdio: ["ignore", openSync("/dev/full", "w"), "pipe"], encoding: "utf8" });
    assert.equal(status, 2, `${args}`);
    assert.match(stderr, /cannot write it: No space left/);
  }
});

test("an output that is the input, by any name, is refused", () => {
  const setup = '{"game": "blocks"} // mine';
  const file = scratchFile("a.json", setup);
  symlinkSync("a.json", join(scratch, "soft.json"));
  linkSync(file, join(scratch, "hard.json"));
  for (const output of ["a.json", "./a.json", file, "soft.json", "hard.json"]) {
    for (const [command, option] of [["shot", "--out"], ...["bot", "drive", "play", "edit"].map((name) => [name, "--record"])]) {
      const { status, stderr } = quartersCommand([command, "a.json", option, output]);
      assert.equal(status, 2);
      assert.ok(stderr.includes(`${option}: ${output} is the same file as the input a.json`), stderr);
    }
  }
  const piped = spawnSync(program, ["drive", "flap", "--record", file], { stdio: [openSync(file), "pipe", "pipe"], encoding: "utf8" });
  assert.match(piped.stderr, /same file as standard input/);
  assert.equal(readFileSync(file, "utf8"), setup);
});

test("a replay may be extended in its own file, unless that loses something", async () => {
  const flown = { replay: 1, setup: { game: "flap", seed: 7 }, commands: [[0, { do: "flap" }]], ticks: 10 };
  const file = scratchFile("grown.json", flown);
  const driven = spawnSync(program, ["drive", file, "--record", file], { input: '{"commands":[{"do":"flap"}],"ticks":5}\n' });
  assert.equal(driven.status, 0);
  assert.deepEqual(JSON.parse(readFileSync(file, "utf8")).commands.map(([tick]) => tick), [0, 10]);
  for (const [ticks, end] of [["3", 15], ["20", 20]]) {
    lastView(["bot", file, "--ticks", ticks, "--record", file]);
    assert.equal(lastView(["verify", file]).tick, end);
  }

  const before = readFileSync(file, "utf8");
  const bin = join(env.XDG_DATA_HOME, "quarters/bin");
  const binned = (name) => readdirSync(bin, { recursive: true }).filter((path) => path.endsWith(name)).map((path) => readFileSync(join(bin, path), "utf8"));
  for (const [name, input, kept] of [["reset", '{"reset":2}', [before]], ["rewound", '{"rewind":4}', [before]], ["longer", "{}", []]]) {
    const copy = scratchFile(`${name}.json`, before);
    assert.equal(quartersCommand(["drive", copy, "--record", copy], input).status, 0);
    assert.notEqual(readFileSync(copy, "utf8"), before);
    assert.deepEqual(binned(`file-${name}.json`), kept);
  }

  const child = spawn(program, ["play", file, "--record", file], { env });
  const exit = once(child, "exit");
  await untilItHandles(child, "SIGHUP");
  child.kill();
  assert.deepEqual(await exit, [0, null]);
  assert.deepEqual(binned("replays/flap/recent/file-grown.json"), [before]);

  const refused = [
    ["drive", scratchFile("other-end.json", { ...flown, hash: "0123456789abcdef" })],
    ["drive", scratchFile("message.txt", `Try this: ${quartersCommand(["link", file]).stdout}`)],
    ["edit", scratchFile("edited.json", { replay: 1, setup: { game: "blocks" } })],
  ];
  for (const [command, input] of refused) assert.match(quartersCommand([command, input, "--record", input]).stderr, /would be lost/);
});

test("a file named as the game is no input, and a link or an open file is written through", () => {
  scratchFile("flap", "old");
  symlinkSync("flap", join(scratch, "latest"));
  assert.deepEqual(lastView(["bot", "flap", "--ticks", "5", "--record", "latest"]), lastView(["verify", "./flap"]));
  assert.ok(lstatSync(join(scratch, "latest")).isSymbolicLink());

  const picture = openSync(join(scratch, "piped.png"), "w+");
  spawnSync(program, ["shot", "flap", "--size", "16x16", "--out", "/dev/stdout"], { stdio: ["ignore", picture, "inherit"] });
  assert.equal(readFileSync(picture).toString("latin1", 1, 4), "PNG");
});
