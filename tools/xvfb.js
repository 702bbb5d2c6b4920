// A private X display, for tests and benchmarks of the real window.

import { spawn } from "node:child_process";
import { once } from "node:events";

/**
 * @param {string[]} options More arguments for Xvfb.
 * @returns {Promise<{ display: string, stop: () => Promise<unknown> }>}
 */
export async function startXvfb(options = []) {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset", ...options], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(server.stdout, "data");
  return {
    display: `:${String(number).trim()}`,
    stop() {
      server.kill();
      return once(server, "exit");
    },
  };
}
