// A shell in a real pseudo-terminal, held by a tmux server of the test's own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { program, scratch } from "./command.js";
import { patience } from "./player.js";

export class Terminal {
  constructor({ columns = 80, rows = 24 } = {}) {
    this.folder = mkdtempSync(join(scratch, "t"));
    this.env = {
      PATH: `${dirname(program)}:${process.env.PATH}`,
      HOME: this.folder,
      XDG_DATA_HOME: join(this.folder, "data"),
      LANG: "C.UTF-8",
      PS1: "prompt> ",
    };
    this.tmux("new-session", "-d", "-x", columns, "-y", rows, "-c", this.folder, "env", "TERM=tmux-256color", "bash", "--norc", "--noprofile");
    this.tmux("pipe-pane", `cat > '${this.path("output")}'`);
  }

  tmux(...args) {
    const words = ["-u", "-f", "/dev/null", "-S", this.path("socket"), ...args.map(String)];
    return execFileSync("tmux", words, { env: this.env, encoding: "utf8" });
  }

  close() {
    this.tmux("kill-server");
  }

  path(name) {
    return join(this.folder, name);
  }

  screen({ colors = false } = {}) {
    return this.tmux("capture-pane", "-p", ...(colors ? ["-e"] : []));
  }

  // Every byte that has been written to the terminal.
  output() {
    return readFileSync(this.path("output"), "latin1");
  }

  // What a program may leave behind, besides the line's settings.
  modes() {
    return this.tmux("display-message", "-p", "alternate #{alternate_on} cursor #{cursor_flag} keypad #{keypad_cursor_flag}").trim();
  }

  // Keys by their names in tmux.
  press(...keys) {
    this.tmux("send-keys", ...keys);
  }

  send(bytes) {
    this.tmux("send-keys", "-H", ...[...Buffer.from(bytes)].map((byte) => byte.toString(16)));
  }

  async enter(command) {
    await this.until(/prompt>\s*$/);
    this.tmux("send-keys", "-l", command);
    this.press("Enter");
  }

  resize(columns, rows) {
    this.tmux("resize-window", "-x", columns, "-y", rows);
  }

  // Waits for a screen that matches a pattern or passes a check, and returns it.
  async until(wanted) {
    const suits = wanted instanceof RegExp ? (screen) => wanted.test(screen) : wanted;
    for (const began = Date.now(); ; await sleep(30)) {
      const screen = this.screen();
      if (suits(screen)) return screen;
      assert.ok(Date.now() - began < 1000 * patience, `waited for ${wanted}, and the screen is:\n${screen}`);
    }
  }
}
