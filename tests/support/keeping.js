// People who use a server's links, boards and gallery, and runs for them to send.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { lastView, scratch, scratchFile } from "./command.js";

/** Someone with a new key. A call gives the answer's body, with its `status`. */
export function visitor(address, name = "", { key = randomBytes(32).toString("hex"), headers = {} } = {}) {
  async function call(method, path, body) {
    const answer = await fetch(`${address}api/${path}`, { method, headers: { authorization: `Bearer ${key}`, ...headers }, body: body && JSON.stringify(body) });
    return { status: answer.status, ...(await answer.json()) };
  }
  return {
    key,
    call,
    get: (path) => call("GET", path),
    share: (what) => call("POST", "links", { text: JSON.stringify(what) }),
    submit: (replay, more = {}) => call("POST", "entries", { name, replay: JSON.stringify(replay), ...more }),
    publish: (title, setup, replay) => call("POST", "gallery", { name, title, setup: JSON.stringify(setup), replay: replay && JSON.stringify(replay) }),
    at: (other) => visitor(other, name, { key, headers }),
  };
}

/** The answer, which must be no refusal. */
export async function taken(call) {
  const answer = await call;
  assert.equal(answer.status, 200, answer.message);
  return answer;
}

export const assertRefused = async (call, error, what) => assert.equal((await call).error, error, what);

const made = new Map();

/** A replay with the marks of a program. Without `lines` for `drive`, the built-in bot plays. */
export function recorded(setup, args = [], lines = undefined) {
  const recipe = JSON.stringify([setup, args, lines]);
  if (!made.has(recipe)) {
    const file = join(scratch, "recorded.json");
    lastView([lines ? "drive" : "bot", scratchFile("to-record.json", setup), ...args, "--record", file], lines?.map((line) => `${JSON.stringify(line)}\n`).join(""));
    made.set(recipe, readFileSync(file, "utf8"));
  }
  return JSON.parse(made.get(recipe));
}

export const unmarked = (replay) => ({ ...replay, notes: undefined });
/** Without its claim of how it ends, as a forger would send it. */
export const unhashed = (replay) => ({ ...replay, hash: undefined });

/** As a person's. It passes about one pipe in 160 ticks. */
export const flight = (seed, ticks, more = {}) => unmarked(recorded({ game: "flap", seed, ...more }, ["--ticks", `${ticks}`]));

/** An open field, `width` wide. */
export const field = (width = 600) => ({ game: "tether", width, length: 20, goal: { x: 300, y: 200 }, shapes: [] });

/** It wins a `field` in `ticks` + 1. It is taken for a copy only if both numbers are another's. */
export const crossing = (ticks, detour = 0, setup = field()) => ({
  replay: 1,
  setup,
  commands: [
    [0, { do: "point", x: 40, y: 100 + detour }],
    [ticks, { do: "point", x: 300, y: 200 }],
  ],
});

/** It wins a `field` by four loops, as a hand with a mouse would. Each `hand` shakes in its own way. */
export function wandering(hand) {
  let state = hand;
  const shake = () => (state = (state * 48271) % 2147483647) % 3;
  const loops = Array.from({ length: 240 }, (_, step) => ({ x: Math.round(80 + step / 2 - 50 * Math.cos(step / 9)) + shake(), y: Math.round(200 + 70 * Math.sin(step / 9)) + shake() }));
  return { replay: 1, setup: field(), commands: [...loops, { x: 300, y: 200 }].map((at, step) => [2 * step, { do: "point", ...at }]) };
}

/** Each tick is changed by `time`. */
export const retimed = (replay, time) => ({
  ...replay,
  ticks: replay.ticks && time(replay.ticks),
  commands: replay.commands.map(([tick, command]) => [time(tick), command]),
});

/** A setup whose link takes about that many bytes, since noise cannot be packed. */
export const bulky = (bytes) => ({
  game: "blocks",
  queue: [...randomBytes(Math.min(100_000, bytes * 2))].map((byte) => "IJLOSTZ"[byte % 7]).join(""),
});

/** It takes minutes to play through: a long string is whipped to and fro, as far as each tick allows. */
export const whipping = (setup, ticks = 20_000) => ({
  replay: 1,
  setup,
  commands: Array.from({ length: ticks }, (_, tick) => [tick, { do: "point", x: tick % 2 ? 10 : 4000, y: tick % 4 < 2 ? 1000 : 4000 }]),
});
export const vastField = { ...field(4096), height: 4096, length: 2000 };
