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
// With Control. Control or Alt with a digit makes a group in outpost, and must not also switch tabs.
const ourShortcuts = /^(Key[ADOSYZ]|Digit\d|Period|F1)$/;
// The keyCode of a key that an input method has taken. Safari ends composing before it tells of the Enter that confirmed.
const takenByInputMethod = 229;

/** @param {KeyboardEvent | MouseEvent} event */
const modifiersOf = (event) => ({ shift: event.shiftKey, control: event.ctrlKey || event.metaKey, alt: event.altKey });

/**
 * A key goes by its position, so the layout, Caps Lock and input methods make no difference. A shortcut goes by its letter,
 * unless the layout has no Latin letters.
 * @param {KeyboardEvent} event
 */
function codeOf(event) {
  if (event.type !== "keydown" || !modifiersOf(event).control) return event.code;
  if (/^[a-z]$/i.test(event.key)) return `Key${event.key.toUpperCase()}`;
  // Dvorak has a semicolon in the place of Z, and that does not undo.
  return event.code.startsWith("Key") && /^[!-~]$/.test(event.key) ? "" : event.code;
}

/** @param {Send} send */
function listenForKeys(send) {
  /** @param {KeyboardEvent} event */
  const pass = (event) => {
    const modifiers = modifiersOf(event);
    const code = codeOf(event);
    const key = keyOfCode.get(code);
    if (key === undefined || keptByBrowser.has(code)) return;
    if (event.type === "keydown" && document.querySelector("dialog[open]")) return;
    if (event.target instanceof Element && event.target.matches(".field")) {
      if (event.isComposing || event.keyCode === takenByInputMethod) return;
      if (!endsTyping.has(code) && !(modifiers.control && !modifiers.alt && code === "KeyS")) return;
    }
    if (modifiers.control ? ourShortcuts.test(code) : !modifiers.alt || code.startsWith("Digit")) event.preventDefault();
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
  /** @type {PointerEvent | undefined} */
  let last;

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
    last = event;
  };
  canvas.addEventListener("pointerdown", pass);
  canvas.addEventListener("pointermove", pass);
  canvas.addEventListener("pointerup", pass);

  // Firefox tells of a leave while the pointer is captured, and WebKit when the capture ends, though the mouse is still here.
  const isStillHere = (/** @type {PointerEvent} */ { type, pointerType, x, y }) => {
    if (type !== "pointerleave" || pointerType !== "mouse") return false;
    return held !== 0 || (last?.type === "pointerup" && last.x === x && last.y === y && document.elementFromPoint(x, y) === canvas);
  };
  /** @param {PointerEvent} event */
  const leave = (event) => {
    if (isFinger(event) || !event.isPrimary || isStillHere(event)) return;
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
 * @param {() => void} pause Called when the player goes away.
 */
export function listenForInput(canvas, send, pause) {
  listenForKeys(send);
  listenForPointer(canvas, send);
  // A pause saves the game. Before a reload there is more time for that, but an iPhone tells only of the page's hiding.
  for (const name of ["blur", "beforeunload", "pagehide"]) addEventListener(name, pause);
  document.addEventListener("visibilitychange", () => document.hidden && pause());
  // The browser keeps to itself the Esc that ends full screen.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || pause());
}
