import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { Player } from "./player.js";

const buttons = { left: "1", middle: "2", right: "3" };
const keyNames = { Enter: "Return", Space: "space", ShiftLeft: "Shift_L", ControlLeft: "Control_L", Backspace: "BackSpace" };
export const keyName = (code) => keyNames[code] ?? code.replace(/^Key(.)$/, (_, key) => key.toLowerCase()).replace(/^(Arrow|Digit)/, "");

// Works the keyboard and the mouse of an X display, through xdotool.
export class XPlayer extends Player {
  // Where on the screen the game's top left corner is.
  corner = { x: 0, y: 0 };

  constructor(display) {
    super();
    this.env = { ...process.env, DISPLAY: display, WAYLAND_DISPLAY: "", LANG: "C" };
  }

  run = async (program, ...args) => (await promisify(execFile)(program, args.map(String), { env: this.env, timeout: 60_000 })).stdout.trim();
  xdotool = (...args) => this.run("xdotool", ...args);
  keyDown = (key) => this.xdotool("keydown", keyName(key));
  keyUp = (key) => this.xdotool("keyup", keyName(key));
  buttonDown = (button) => this.xdotool("mousedown", buttons[button]);
  buttonUp = (button) => this.xdotool("mouseup", buttons[button]);

  // In one go, or a slow machine would hold the key for long enough to repeat.
  async press(...keys) {
    for (const key of keys) await this.xdotool("key", keyName(key));
  }

  moveTo(x, y) {
    return this.xdotool("mousemove", Math.round(this.corner.x + x), Math.round(this.corner.y + y));
  }
}
