// Lints the Python files in a folder with Ruff, and checks their format. With --fix it rewrites the format.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ruff from "@astral-sh/ruff-wasm-nodejs";

const [folder, option] = process.argv.slice(2);
const workspace = new ruff.Workspace(
  {
    "line-length": 120,
    "target-version": "py311",
    lint: { select: ["E", "W", "F", "I", "N", "UP", "B", "C4", "SIM", "RET", "RUF"], isort: { "known-first-party": ["drive"] } },
  },
  ruff.PositionEncoding.Utf16,
);

/** @param {string} message */
function complain(message) {
  console.error(message);
  process.exitCode = 1;
}

for (const name of readdirSync(folder).filter((file) => file.endsWith(".py"))) {
  const path = join(folder, name);
  const source = readFileSync(path, "utf8");
  for (const { start_location: at, code, message } of workspace.check(source)) complain(`${path}:${at.row}:${at.column}: ${code} ${message}`);

  const formatted = workspace.format(source);
  if (formatted === source) continue;
  if (option === "--fix") writeFileSync(path, formatted);
  else complain(`${path} is not formatted; run: node tools/ruff.js ${folder} --fix`);
}
