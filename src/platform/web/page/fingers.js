import { Kind } from "./keys.js";

/** @typedef {{ x: number, y: number }} Place */

const middleButton = 1;
// A notch of the wheel stands for this change in the distance between two fingers.
const notch = 1.15;

/** Turns two fingers into what a mouse would do: a drag with the middle button, and a turn of the wheel. */
export class Fingers {
  /** @type {Map<number, Place>} */
  #places = new Map();
  #send;
  // From a second finger's landing until the last has lifted.
  #isGesture = false;

  /** @param {(input: Input) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * Tells whether the event was part of a gesture.
   * @param {PointerEvent} event
   * @param {Place} place
   */
  follow({ type, pointerId }, place) {
    const before = this.#pair();
    if (type === "pointerdown" || (type === "pointermove" && this.#places.has(pointerId))) this.#places.set(pointerId, place);
    else this.#places.delete(pointerId);
    const after = this.#pair();

    if (type === "pointerdown" && this.#places.size > 1) this.#send({ kind: Kind.anotherFinger, touch: true, ...place });
    if (after && !before) {
      this.#isGesture = true;
      this.#send({ kind: Kind.pointerLeave });
      this.#send({ kind: Kind.pointerDown, button: middleButton, ...after.middle });
    } else if (after && before) {
      this.#send({ kind: Kind.pointerMove, ...after.middle });
      const wheel = Math.log(before.spread / after.spread) / Math.log(notch);
      if (wheel !== 0) this.#send({ kind: Kind.wheel, wheel, ...after.middle });
    } else if (before) {
      this.#send({ kind: Kind.pointerUp, button: middleButton, ...before.middle });
    }
    const wasGesture = this.#isGesture;
    this.#isGesture &&= this.#places.size > 0;
    return wasGesture;
  }

  #pair() {
    if (this.#places.size !== 2) return undefined;
    const [a, b] = this.#places.values();
    return { middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, touch: true }, spread: Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1) };
  }
}
