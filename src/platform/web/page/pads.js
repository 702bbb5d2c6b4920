import { Kind, firstPadButton } from "./keys.js";

/** Turns the state of every pad's buttons into presses and releases. */
export class Pads {
  /** @type {Set<number>} */
  #held = new Set();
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
    const held = new Set(pads.flatMap((pad) => pad.buttons.flatMap((button, index) => (button.pressed ? [index] : []))));
    for (const index of held) if (!this.#held.has(index)) this.#send({ kind: Kind.keyDown, key: firstPadButton + index });
    for (const index of this.#held) if (!held.has(index)) this.#send({ kind: Kind.keyUp, key: firstPadButton + index });
    this.#held = held;
    this.connected = pads.length > 0;
  }
}
