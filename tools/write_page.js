// Puts the program, its scripts and the licences into the page's template, and makes the folder for a web host.
//
// write_page.js PROGRAM UNPACKER SCRIPT OUT_FOLDER, where PROGRAM.js and PROGRAM.wasm are Emscripten's.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const [program, unpacker, script, out] = process.argv.slice(2);
const inSources = (/** @type {string} */ path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const textOf = (/** @type {string} */ file) => readFileSync(file, "utf8");

/**
 * @param {string} template
 * @param {Record<string, string>} parts
 */
const filled = (template, parts) => textOf(inSources(template)).replace(/@(\w+)@/g, (_, name) => parts[name]);

const wasm = readFileSync(`${program}.wasm`);
// WebAssembly's instructions are not aligned, so a byte's place says nothing of it.
const packing = ["--format=lzma", "--lzma1=preset=9e,dict=8MiB,pb=0,lc=4"];
const parts = {
  // Packed before it becomes text, since a host's gzip does poorly on base64.
  wasm: execFileSync("xz", packing, { input: wasm, maxBuffer: Infinity }).toString("base64"),
  size: String(wasm.length),
  unpacker: readFileSync(unpacker).toString("base64"),
  program: textOf(`${program}.js`),
  script: textOf(script),
  licence: textOf(inSources("LICENSE")),
  notices: textOf(inSources("NOTICES.md")),
};
const template = "src/platform/web/page/index.html";
writeFileSync(join(out, "index.html"), filled(template, { ...parts, manifest: "" }));

const site = join(out, "site");
const page = filled(template, { ...parts, manifest: '<link rel="manifest" href="manifest.json">' });
mkdirSync(site, { recursive: true });
writeFileSync(join(site, "index.html"), page);
// A browser takes a new page only when the worker's text has changed.
writeFileSync(join(site, "offline.js"), filled("packaging/offline.js", { build: createHash("sha256").update(page).digest("hex") }));
for (const file of ["manifest.json", "quarters.svg"]) copyFileSync(inSources(`packaging/${file}`), join(site, file));
