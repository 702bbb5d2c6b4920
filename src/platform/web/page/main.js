// Starts the program on the canvas, and offers the script interface as `quarters`.

import { Desk } from "./desk.js";
import { drawGlyph } from "./glyphs.js";
import { listenForInput } from "./input.js";
import { Pads } from "./pads.js";
import { Painter } from "./painter.js";
import { Reader } from "./reader.js";
import { Speaker } from "./speaker.js";
import { Storage } from "./storage.js";
import { TextEntry } from "./text_entry.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const cursors = ["default", "pointer", "crosshair", "none"];
const seconds = () => performance.now() / 1000;

/** @type {Page | undefined} */
let page;
/** @type {Painter} */
let painter;
let frameIsDue = false;

const pads = new Pads(send);

function drawFrame() {
  frameIsDue = false;
  pads.poll();
  started().frame(painter, seconds());
  // A pad makes no events, so it has to be watched.
  if (!started().idle() || pads.connected) wake();
}

function wake() {
  if (!frameIsDue) requestAnimationFrame(drawFrame);
  frameIsDue = true;
}

/** @param {Input} input */
function send(input) {
  started().input(input, seconds());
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

function openAddress() {
  // A saved copy of the page has its link inside.
  const link = location.hash.length > 1 ? location.hash : document.documentElement.dataset.opens;
  if (link) receive("link", link);
}

function toggleFullScreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.();
  // A frame without the permission says no, and the game goes on as it was.
  change?.catch(() => {});
}

async function unpackProgram() {
  const letters = atob(document.querySelector("#wasm")?.textContent ?? "");
  const packed = new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return loadProgram({ wasmBinary: await new Response(unpacked).arrayBuffer() });
}

function keepForOffline() {
  // Only the copy for web hosts has a manifest, and the worker beside it. A frame may be refused one.
  if (document.querySelector("link[rel=manifest]")) navigator.serviceWorker?.register("offline.js").catch(() => {});
}

async function start() {
  painter = new Painter(canvas, () => {
    started().redraw();
    wake();
  });
  const tellNotStored = () => {
    started().notifyNotStored();
    wake();
  };
  const [program, storage] = await Promise.all([unpackProgram(), Storage.open(tellNotStored)]);
  /** @type {Host} */
  const host = {
    storage,
    speaker: new Speaker(),
    desk: new Desk(receive),
    textEntry: new TextEntry(canvas, send),
    reader: new Reader(canvas, send),
    language: navigator.language,
    drawGlyph,
    toggleFullScreen,
    setCursor: (cursor) => (canvas.style.cursor = cursors[cursor]),
  };
  page = new program.Page(host, crypto.getRandomValues(new Int32Array(1))[0]);

  openAddress();
  fitCanvas();
  addEventListener("hashchange", openAddress);
  addEventListener("resize", fitCanvas);
  addEventListener("gamepadconnected", wake);
  followPixelRatio();
  listenForInput(canvas, send);
  keepForOffline();
}

/** @param {Outcome} outcome */
function valueOf(outcome) {
  if ("error" in outcome) throw new Error(outcome.error);
  return outcome.value;
}

const ready = start();
ready.catch((error) => {
  document.querySelector("p")?.removeAttribute("hidden");
  console.error(error);
});

Object.assign(globalThis, {
  quarters: {
    ready,
    /** @param {string} text */
    open(text) {
      valueOf(started().open(String(text), "text"));
      wake();
    },
    view: () => JSON.parse(started().view()),
    /** @param {string} text */
    verify: (text) => JSON.parse(valueOf(started().verify(String(text)))),
  },
});
