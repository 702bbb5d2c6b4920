// Lints the Python files in some folders with Ruff, and checks their format. With --fix it rewrites the format.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ruff from "@astral-sh/ruff-wasm-nodejs";

const folders = process.argv.slice(2).filter((word) => word !== "--fix");
const workspace = new ruff.Workspace(
  {
    "line-length": 120,
    "target-version": "py311",
    lint: {
      select: ["E", "W", "F", "I", "N", "UP", "B", "C4", "SIM", "RET", "RUF"],
      isort: { "known-first-party": ["drive", "evolve", "quarters", "support"] },
    },
  },
  ruff.PositionEncoding.Utf16,
);

/** @param {string} message */
function complain(message) {
  console.error(message);
  process.exitCode = 1;
}

const paths = folders.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
for (const path of paths.filter((file) => file.endsWith(".py"))) {
  const source = readFileSync(path, "utf8");
  for (const { start_location: at, code, message } of workspace.check(source)) complain(`${path}:${at.row}:${at.column}: ${code} ${message}`);

  const formatted = workspace.format(source);
  if (formatted === source) continue;
  if (process.argv.includes("--fix")) writeFileSync(path, formatted);
  else complain(`${path} is not formatted; run: node tools/ruff.js ${dirname(path)} --fix`);
}
