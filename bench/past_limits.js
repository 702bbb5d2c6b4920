// Input that is just past each limit of the public interface, for a test and for a benchmark.

import { execFileSync, spawnSync } from "node:child_process";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";

/** @typedef {{ args: string[], input?: string }} Call */

const mebibyte = 2 ** 20;
const many = (/** @type {number} */ count, /** @type {unknown} */ item) => Array(count).fill(item);

/**
 * @param {unknown} contents
 * @param {string} command
 * @returns {(folder: string) => Call}
 */
const inFile =
  (contents, command = "drive") =>
  (folder) => {
    const file = join(folder, "past.json");
    const made = typeof contents === "function" ? contents() : contents;
    writeFileSync(file, typeof made === "string" ? made : JSON.stringify(made));
    return { args: [command, file] };
  };

/** @param {number} size Its text is laid out as in docs/makers/files.md, with no commands. */
function linkOfSpaces(size) {
  const length = [0, 7, 14, 21].map((shift) => ((size >> shift) & 127) | (shift < 21 ? 128 : 0));
  const coded = Buffer.concat([Buffer.from(length), Buffer.alloc(size, " "), Buffer.alloc(3)]);
  const packed = Buffer.concat([Buffer.from(Uint32Array.of(coded.length).buffer), deflateRawSync(coded)]);
  const checksum = execFileSync("xxhsum", ["--little-endian"], { input: packed, encoding: "utf8" }).slice(0, 8);
  return `#1.${Buffer.concat([packed, Buffer.from(checksum, "hex")]).toString("base64url")}`;
}

const replay = { replay: 1, setup: { game: "flap" }, commands: [] };
const rect = { kind: "rect", x: 300, y: 50, width: 5, height: 5 };
const field = (/** @type {number} */ size) => many(size, ".".repeat(size));

/** @type {Record<string, { make: (folder: string) => Call, says: RegExp }>} */
export const pastEachLimit = {
  "a setup": { make: inFile(() => `{"game": "tether", "name": "replay"${" ".repeat(16 * mebibyte)}}`), says: /16 MiB, the limit for a setup/ },
  "a replay": {
    make(folder) {
      const call = inFile(replay)(folder);
      truncateSync(call.args[1], 256 * mebibyte + 1);
      return call;
    },
    says: /larger than 256 MiB/,
  },
  "a link": { make: () => ({ args: ["drive", linkOfSpaces(16 * mebibyte + 1)] }), says: /16 MiB, the limit for a link/ },
  "a line to drive": { make: () => ({ args: ["drive", "flap"], input: `${" ".repeat(mebibyte)}{}\n` }), says: /longer than 1 MiB/ },
  nesting: { make: inFile(() => `{"game": ${"[".repeat(8 * mebibyte)}`), says: /more than 32 levels/ },
  "a list of millions": { make: inFile(() => `{"game": "tether", "shapes": [${"{},".repeat(5 * mebibyte)}{}]}`), says: /shapes.*2000/ },
  "a level's outlines": {
    make: inFile({ game: "tether", shapes: many(100, { kind: "stroke", x: 0, y: 0, thickness: 4000, points: many(10_000, [0, 0]) }) }),
    says: /outlines are too long/,
  },
  ticks: { make: inFile({ ...replay, ticks: 10_000_001 }), says: /ticks: .*out of range/ },
  "commands in a tick": { make: inFile({ ...replay, commands: many(1001, [0, { do: "flap" }]) }), says: /more than 1000 commands/ },
  "a map's tiles": { make: inFile({ game: "outpost", terrain: field(1025) }), says: /terrain.*1024/ },
  "a map's things": {
    make: inFile({ game: "outpost", terrain: field(1024), things: many(20_001, { kind: "minerals", x: 1, y: 1 }) }),
    says: /things.*20000/,
  },
  "a map's players": { make: inFile({ game: "outpost", terrain: field(64), players: many(9, {}) }), says: /players.*8/ },
  "a level's size": { make: inFile({ game: "tether", width: 4097 }), says: /width.*4096/ },
  "a level's shapes": { make: inFile({ game: "tether", shapes: many(2001, rect) }), says: /shapes.*2000/ },
  "a level's string": { make: inFile({ game: "tether", length: 2001 }), says: /length.*2000/ },
};

/**
 * @param {string} program
 * @param {Call} call
 */
export const underMemoryCap = (program, { args, input = "" }) =>
  spawnSync("prlimit", [`--as=${10 ** 9}`, program, ...args], { input, encoding: "utf8" });
