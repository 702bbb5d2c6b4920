import { Refusal } from "./refusal.js";

const emptyModule = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

function checkBrowser() {
  try {
    // A security setting takes WebAssembly away, and a host's policy makes it throw.
    new WebAssembly.Module(emptyModule);
  } catch (error) {
    throw new Refusal("wasm", error);
  }
  if (!("Exception" in WebAssembly && "DecompressionStream" in self)) throw new Refusal("old");
}

async function unpack() {
  const letters = atob(document.querySelector("#wasm")?.textContent ?? "");
  const packed = new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Loads the WebAssembly that lies packed in the page. */
export async function unpackProgram() {
  checkBrowser();
  return loadProgram({ wasmBinary: await unpack().catch(() => Promise.reject(new Refusal("damaged"))) });
}
