import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { root } from "../support/command.js";

const tracked = (...patterns) =>
  execFileSync("git", ["ls-files", ...patterns], { cwd: root, encoding: "utf8" }).trim().split("\n");
const read = (file) => readFileSync(join(root, file), "utf8");

const withoutCode = (text) => text.replace(/`[^`]*`/g, "");

function anchorsOf(file) {
  const headings = [...read(file).matchAll(/^#+ (.*)$/gm)];
  return headings.map(([, words]) => words.toLowerCase().replace(/[^\p{L}\p{N} -]/gu, "").replaceAll(" ", "-"));
}

test("every link in the manual leads to a file and a heading", () => {
  for (const page of tracked("*.md")) {
    for (const [, path, anchor] of withoutCode(read(page)).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(join(root, target)), `${page}: ${path}`);
      if (anchor) assert.ok(anchorsOf(target).includes(anchor), `${page}: ${path}#${anchor}`);
    }
  }
});

test("playing and replays include each other nowhere", () => {
  for (const [folder, other] of [["play", "replays"], ["replays", "play"]]) {
    for (const file of tracked(`src/shell/${folder}`)) assert.ok(!read(file).includes(`"shell/${other}/`), file);
  }
});
