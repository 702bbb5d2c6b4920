import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, renameSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { lastView, program, scratch, scratchFile } from "./command.js";
import { XPlayer } from "./x_player.js";

// Plays the desktop program.
export class WindowPlayer extends XPlayer {
  pollInterval = 250;
  folder = mkdtempSync(join(scratch, "window-"));
  record = join(this.folder, "record.json");

  constructor(display) {
    super(display);
    Object.assign(this.env, { XDG_DATA_HOME: this.folder, SDL_AUDIODRIVER: "dummy" });
  }

  async launch(...args) {
    await this.close();
    await this.moveTo(640, 360);
    this.process = spawn(program, [...args, "--record", this.record], { env: this.env, stdio: ["ignore", "ignore", "inherit"] });
    this.exit = once(this.process, "exit");
    this.window = await this.xdotool("search", "--sync", "--onlyvisible", "--name", "^Quarters$");
    await this.xdotool("windowfocus", "--sync", this.window);
  }

  open = (setup) => this.launch("play", typeof setup === "string" ? setup : scratchFile("setup.json", setup));

  // The view from the record that a pause or the end has written, if one comes in time.
  async takeRecord(seconds) {
    for (const end = Date.now() + 1000 * seconds; !existsSync(this.record); await sleep(10)) {
      if (Date.now() > end) return undefined;
    }
    renameSync(this.record, `${this.record}.taken`);
    return (this.last = lastView(["verify", `${this.record}.taken`]));
  }

  // Looks by pausing for a moment, so it lets go of keys and drags.
  async view() {
    const hasEnded = (view) => view?.status === "won" || view?.status === "lost";
    if (existsSync(this.record) && hasEnded(await this.takeRecord(0))) return this.last;
    await this.press("KeyP");
    const view = await this.takeRecord(hasEnded(this.last) ? 1 : 30);
    // A key that means nothing ends the count back in.
    if (view && !hasEnded(view)) await this.press("KeyP", "F7");
    return this.last;
  }

  async close() {
    if (!this.process) return;
    this.process.kill();
    this.process = undefined;
    assert.deepEqual(await this.exit, [0, null]);
  }
}
