// Runs build/quarters in a scratch folder.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const program = join(root, process.env.QUARTERS_PROGRAM ?? "build/quarters");
export const games = ["outpost", "tether", "blocks", "flap"];

/** The paths of the game's replays whose hashes must never change. */
export function pinnedReplays(game) {
  const folder = join(root, "tests/replays");
  const files = readdirSync(folder).filter((name) => name.startsWith(game));
  assert.ok(files.length > 0, game);
  return files.map((name) => join(folder, name));
}

export const scratch = mkdtempSync(join(tmpdir(), "quarters-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function scratchFile(name, contents) {
  const path = join(scratch, name);
  writeFileSync(path, typeof contents === "string" || Buffer.isBuffer(contents) ? contents : JSON.stringify(contents));
  return path;
}

export function quartersCommand(args, input = "") {
  const env = { ...process.env, XDG_DATA_HOME: join(scratch, "data"), DISPLAY: "", WAYLAND_DISPLAY: "" };
  const { status, stdout, stderr } = spawnSync(program, args, { cwd: scratch, input, env, encoding: "utf8", maxBuffer: 1 << 28 });
  return {
    status,
    stdout,
    stderr,
    get lines() {
      return stdout.trimEnd().split("\n").map((line) => JSON.parse(line));
    },
  };
}

// The last line of a command that must succeed.
export function lastView(args, input) {
  const result = quartersCommand(args, input);
  assert.equal(result.status, 0, result.stderr);
  return result.lines.at(-1);
}
