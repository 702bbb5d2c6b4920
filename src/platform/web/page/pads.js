import { Kind, firstPadButton } from "./keys.js";

// The left stick works the cross: its buttons, each with its axis and direction.
const stick = new Map([
  [12, [1, -1]],
  [13, [1, 1]],
  [14, [0, -1]],
  [15, [0, 1]],
]);

/**
 * @param {Gamepad} pad
 * @param {Set<number>} held
 */
function buttonsDown(pad, held) {
  const down = new Set(pad.buttons.flatMap((button, index) => (button.pressed ? [index] : [])));
  // A pad without the standard mapping may have no such buttons, but its first two axes are still the stick.
  for (const [button, [axis, direction]] of stick) {
    // It lets go later than it takes hold, so that a stick near the edge does not flutter.
    if (pad.axes[axis] * direction > (held.has(button) ? 0.35 : 0.55)) down.add(button);
  }
  return down;
}

/** Turns the state of every pad into presses and releases. */
export class Pads {
  /** @type {Set<number>[]} */
  #held = [];
  #send;
  connected = false;

  /** @param {(input: Input) => void} send */
  constructor(send) {
    this.#send = send;
    addEventListener("gamepadconnected", () => (this.connected = true));
  }

  poll() {
    if (!this.connected) return;
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    for (let pad = 0; pad < Math.max(pads.length, this.#held.length); ++pad) {
      const before = this.#held[pad] ?? new Set();
      const now = pads[pad] ? buttonsDown(pads[pad], before) : new Set();
      for (const button of now) if (!before.has(button)) this.#send({ kind: Kind.keyDown, key: firstPadButton + button, pad });
      for (const button of before) if (!now.has(button)) this.#send({ kind: Kind.keyUp, key: firstPadButton + button, pad });
      this.#held[pad] = now;
    }
    this.connected = pads.length > 0;
  }
}
