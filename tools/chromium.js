import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/**
 * Headless, with WebGL even where there is no graphics card.
 * @param {string[]} more Further arguments.
 */
export function launchChromium(more = []) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", ...more],
  });
}
