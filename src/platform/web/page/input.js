import { Kind, keyOfCode } from "./keys.js";

/** @typedef {(input: Input) => void} Send */

// The bits of PointerEvent.buttons, in the order of ui::Button.
const buttonBits = [1, 4, 2];
const fingerKinds = new Map([
  ["pointerdown", Kind.fingerDown],
  ["pointermove", Kind.fingerMove],
  ["pointerup", Kind.fingerUp],
  ["pointercancel", Kind.fingerCancel],
]);
const keptByBrowser = new Set(["F6", "F12"]);
const endsTyping = new Set(["Enter", "NumpadEnter", "Escape", "Tab"]);
const ourShortcuts = new Set([..."ADOSYZ"].map((letter) => `Key${letter}`));

/** @param {KeyboardEvent | MouseEvent} event */
const modifiersOf = (event) => ({ shift: event.shiftKey, control: event.ctrlKey || event.metaKey, alt: event.altKey });

/** @param {Send} send */
function listenForKeys(send) {
  /** @param {KeyboardEvent} event */
  const pass = (event) => {
    const modifiers = modifiersOf(event);
    // By position, so the layout, Caps Lock and input methods make no difference; a shortcut goes by its letter.
    const isShortcut = modifiers.control && event.type === "keydown" && /^[a-z]$/i.test(event.key);
    const code = isShortcut ? `Key${event.key.toUpperCase()}` : event.code;
    const key = keyOfCode.get(code);
    if (key === undefined || keptByBrowser.has(code)) return;
    const isTyping = event.target instanceof HTMLInputElement;
    if (isTyping && (event.isComposing || !(endsTyping.has(code) || (isShortcut && code === "KeyS")))) return;
    if (isShortcut ? ourShortcuts.has(code) : !modifiers.control && !modifiers.alt) event.preventDefault();
    const kind = event.type === "keyup" ? Kind.keyUp : event.repeat ? Kind.keyRepeat : Kind.keyDown;
    send({ kind, key, ...modifiers });
  };
  addEventListener("keydown", pass);
  addEventListener("keyup", pass);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {MouseEvent} event
 */
function placeOf(canvas, event) {
  const box = canvas.getBoundingClientRect();
  return {
    x: ((event.clientX - box.left) * canvas.width) / box.width,
    y: ((event.clientY - box.top) * canvas.height) / box.height,
    ...modifiersOf(event),
  };
}

/** Pointer events do not count clicks. */
class ClickCounter {
  #last = { time: -Infinity, x: 0, y: 0, button: 0, count: 0 };

  /** @param {PointerEvent} event */
  count({ timeStamp: time, clientX: x, clientY: y, button }) {
    const last = this.#last;
    const follows = button === last.button && time - last.time < 400 && Math.hypot(x - last.x, y - last.y) < 12;
    this.#last = { time, x, y, button, count: follows ? last.count + 1 : 1 };
    return this.#last.count;
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 */
function listenForPointer(canvas, send) {
  const clicks = new ClickCounter();
  let held = 0;

  /** @param {PointerEvent} event */
  const isFinger = (event) => {
    if (event.pointerType !== "touch") return false;
    if (event.type === "pointerdown") canvas.focus();
    const kind = fingerKinds.get(event.type);
    if (kind !== undefined) send({ kind, finger: event.pointerId, ...placeOf(canvas, event) });
    return true;
  };
  /** @param {PointerEvent} event */
  const pass = (event) => {
    if (isFinger(event) || !event.isPrimary) return;
    if (event.type === "pointerdown") {
      canvas.focus();
      canvas.setPointerCapture(event.pointerId);
    }
    if (event.type === "pointermove") {
      // Every point that the pointer passed, not only the frame's last.
      const moves = event.getCoalescedEvents?.() ?? [];
      for (const move of moves.length > 0 ? moves : [event]) send({ kind: Kind.pointerMove, ...placeOf(canvas, move) });
    }
    // A second button comes as a move, so presses are found by comparing the buttons.
    buttonBits.forEach((bit, button) => {
      if ((held & bit) === (event.buttons & bit)) return;
      const isDown = (event.buttons & bit) !== 0;
      const kind = isDown ? Kind.pointerDown : Kind.pointerUp;
      send({ kind, button, clicks: isDown ? clicks.count(event) : 1, ...placeOf(canvas, event) });
    });
    held = event.buttons;
  };
  canvas.addEventListener("pointerdown", pass);
  canvas.addEventListener("pointermove", pass);
  canvas.addEventListener("pointerup", pass);

  /** @param {PointerEvent} event */
  const leave = (event) => {
    if (isFinger(event) || !event.isPrimary) return;
    held = 0;
    send({ kind: Kind.pointerLeave });
  };
  canvas.addEventListener("pointerleave", leave);
  canvas.addEventListener("pointercancel", leave);

  /** @param {WheelEvent} event */
  const turnWheel = (event) => {
    event.preventDefault();
    const notch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3;
    send({ kind: Kind.wheel, wheel: event.deltaY / notch, ...placeOf(canvas, event) });
  };
  canvas.addEventListener("wheel", turnWheel, { passive: false });

  // No menu, no middle-button scrolling, and no zoom on a double tap.
  for (const name of ["contextmenu", "mousedown", "touchend"]) canvas.addEventListener(name, (event) => event.cancelable && event.preventDefault());
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 */
export function listenForInput(canvas, send) {
  listenForKeys(send);
  listenForPointer(canvas, send);
  addEventListener("blur", () => send({ kind: Kind.focusLost }));
  document.addEventListener("visibilitychange", () => document.hidden && send({ kind: Kind.focusLost }));
}
