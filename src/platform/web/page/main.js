// Starts the program on the canvas, and offers the script interface as `quarters`.

import { Clipboard } from "./clipboard.js";
import { Desk } from "./desk.js";
import { drawGlyph } from "./glyphs.js";
import { ScreenHistory } from "./history.js";
import { listenForInput } from "./input.js";
import { Kind } from "./keys.js";
import { Pads } from "./pads.js";
import { Painter } from "./painter.js";
import { Peering } from "./peering.js";
import { Reader } from "./reader.js";
import { explainRefusal } from "./refusal.js";
import { HttpCall } from "./request.js";
import { Socket } from "./socket.js";
import { Speaker } from "./speaker.js";
import { Storage } from "./storage.js";
import { TextEntry } from "./text_entry.js";
import { unpackProgram } from "./unpack.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const cursors = ["default", "pointer", "crosshair", "none"];
const seconds = () => performance.now() / 1000;

/** @type {Page | undefined} */
let page;
/** @type {Painter} */
let painter;
/** @type {ScreenHistory} */
let screenHistory;
let frameIsDue = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let nextTouch;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let nextLook;
const speaker = new Speaker();

const pads = new Pads(send);

function drawFrame() {
  frameIsDue = false;
  pads.poll();
  started().frame(painter, seconds());
  clearTimeout(nextLook);
  const rests = started().rests();
  if (rests) speaker.rest();
  // A pad makes no events, so it has to be watched.
  if (!started().idle() || (pads.connected && !rests)) wake();
  else if (pads.connected || !rests) nextLook = setTimeout(wake, rests ? 50 : 200);
  screenHistory.follow();
}

function wake() {
  if (!frameIsDue) requestAnimationFrame(drawFrame);
  frameIsDue = true;
}

// In a room the program talks and plays on without frames too.
function keepInTouch() {
  clearTimeout(nextTouch);
  started().keepInTouch(seconds());
  if (started().isInCompany()) nextTouch = setTimeout(keepInTouch, 100);
  if (!started().idle()) wake();
}

/** @param {string} address */
function connect(address) {
  clearTimeout(nextTouch);
  nextTouch = setTimeout(keepInTouch, 100);
  return new Socket(address, keepInTouch);
}

/** @param {Input} input */
function send(input) {
  started().input(input, seconds());
  wake();
}

function pause() {
  send({ kind: Kind.focusLost });
  screenHistory.notePlace();
}

function redraw() {
  started().redraw();
  wake();
}

function started() {
  if (!page) throw new Error("Quarters has not started: await quarters.ready first");
  return page;
}

function fitCanvas() {
  const { width, height } = canvas.getBoundingClientRect();
  canvas.width = Math.max(1, Math.round(width * devicePixelRatio));
  canvas.height = Math.max(1, Math.round(height * devicePixelRatio));
  started().resize(canvas.width, canvas.height, devicePixelRatio);
  // Resizing clears the canvas, so it is painted before the browser shows it.
  started().frame(painter, seconds());
  wake();
}

function followPixelRatio() {
  const changed = () => {
    fitCanvas();
    followPixelRatio();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}

/**
 * @param {string} name
 * @param {string | Uint8Array} bytes
 */
function receive(name, bytes) {
  started().receive(name, bytes);
  wake();
}

function toggleFullScreen() {
  if (!document.fullscreenEnabled) return;
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  // A browser says no unless there was a press just now, and the game goes on as it was.
  change.catch(() => {});
}

async function keepForOffline() {
  // Only the copy for web hosts has a manifest, and the worker beside it.
  if (document.querySelector("link[rel=manifest]")) await navigator.serviceWorker.register("offline.js");
}

async function start() {
  painter = new Painter(canvas, redraw);
  const onFailure = () => {
    started().notifyNotStored();
    wake();
  };
  const [program, storage] = await Promise.all([unpackProgram(), Storage.open({ onFailure, onNotLasting: redraw })]);
  const reader = new Reader(canvas, send);
  /** @type {Host} */
  const host = {
    storage,
    speaker,
    desk: new Desk(receive),
    clipboard: new Clipboard(receive),
    textEntry: new TextEntry(canvas, reader, send),
    reader,
    language: navigator.language,
    canFillScreen: Boolean(document.fullscreenEnabled),
    isTouchScreen: matchMedia("(pointer: coarse)").matches,
    // `quarters serve` leaves this mark, so that no host need be asked whether it has boards.
    ownServer: "server" in document.documentElement.dataset ? location.origin + location.pathname : "",
    request: (request) => new HttpCall(request),
    randomBytes: (count) => crypto.getRandomValues(new Uint8Array(count)),
    drawGlyph,
    toggleFullScreen,
    connect,
    peering: new Peering(keepInTouch),
    setCursor: (cursor) => (canvas.style.cursor = cursors[cursor]),
  };
  page = new program.Page(host, crypto.getRandomValues(new Int32Array(1))[0]);

  page.keepInTouch(seconds());
  screenHistory = new ScreenHistory(page, pause);
  fitCanvas();
  screenHistory.follow();
  // The canvas keeps clear of a phone's notch and bars, which can change while the window does not.
  new ResizeObserver(fitCanvas).observe(canvas);
  for (const name of ["gamepadconnected", "popstate"]) addEventListener(name, wake);
  followPixelRatio();
  listenForInput(canvas, send, pause);
  // Plain HTTP, blocked cookies and sandboxed frames have no service workers, and play without.
  keepForOffline().catch(() => {});
}

/** @param {Outcome} outcome */
function valueOf(outcome) {
  if ("error" in outcome) throw new Error(outcome.error);
  return outcome.value;
}

const ready = start();
ready.catch((error) => {
  explainRefusal(error);
  console.error(error);
});

Object.assign(globalThis, {
  quarters: {
    ready,
    /** @param {string} text */
    open(text) {
      started().keepInTouch(seconds());
      valueOf(started().open(String(text), "text"));
      wake();
    },
    view: () => JSON.parse(started().view()),
    /** @param {string} text */
    verify: (text) => JSON.parse(valueOf(started().verify(String(text)))),
  },
});
