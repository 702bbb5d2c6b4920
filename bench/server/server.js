// What both benchmarks of a server's boards need.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "quarters-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** @param {string[]} args */
export async function serve(args) {
  const child = spawn("build/quarters", ["serve", "--port", "0", ...args], { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => child.kill("SIGKILL"));
  /** @type {{ address: string }} */
  const { address } = JSON.parse((await once(child.stdout, "data"))[0]);
  return { address, stop: () => (child.kill("SIGKILL"), once(child, "close")) };
}

/**
 * Each number is a visitor with a key and an address of its own.
 * @param {string} url
 * @param {number} visitor
 * @param {string} [body]
 * @returns {Promise<any>}
 */
export async function ask(url, visitor, body) {
  const headers = { authorization: `Bearer ${String(visitor).padStart(64, "0")}`, "x-forwarded-for": `192.0.2.${visitor}` };
  return (await fetch(url, { method: body ? "POST" : "GET", headers, body })).json();
}

/**
 * @param {string} words
 * @param {number[]} times In milliseconds. The aim for the worst is 20.
 */
export function report(words, times) {
  const sorted = [...times].sort((a, b) => a - b);
  const at = (/** @type {number} */ share) => sorted[Math.floor(share * (sorted.length - 1))];
  console.log(`server   ${words}: median ${at(0.5).toFixed(1)} ms, 99th percentile ${at(0.99).toFixed(1)}, worst ${at(1).toFixed(1)}${at(1) <= 20 ? "" : "  MISSED"}`);
  if (!(at(1) <= 20)) process.exitCode = 1;
}
