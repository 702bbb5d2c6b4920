import { Refusal } from "./refusal.js";

const emptyModule = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);
// Its one section names the type of a function that returns a vector.
const vectorModule = Uint8Array.of(...emptyModule, 1, 5, 1, 0x60, 0, 1, 0x7b);

function checkBrowser() {
  try {
    // A security setting takes WebAssembly away, and a host's policy makes it throw.
    new WebAssembly.Module(emptyModule);
  } catch (error) {
    throw new Refusal("wasm", error);
  }
  if (!("Exception" in WebAssembly && WebAssembly.validate(vectorModule))) throw new Refusal("old");
}

/** @param {HTMLElement} element */
function bytesIn(element) {
  const letters = atob(element.textContent ?? "");
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; ++index) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

async function unpack() {
  const [unpacker, program] = ["unpacker", "wasm"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
  const { instance } = await WebAssembly.instantiate(bytesIn(unpacker));
  const tool = /** @type {Unpacker} */ (instance.exports);
  tool._initialize();
  const [packed, size] = [bytesIn(program), Number(program.dataset.size)];
  const [from, to] = [tool.malloc(packed.length), tool.malloc(size)];
  const memory = new Uint8Array(tool.memory.buffer);
  memory.set(packed, from);
  if (!tool.unpack(from, packed.length, to, size)) throw new Error("the program does not unpack");
  return memory.slice(to, to + size).buffer;
}

/** Loads the WebAssembly that lies packed in the page. */
export async function unpackProgram() {
  checkBrowser();
  return loadProgram({ wasmBinary: await unpack().catch(() => Promise.reject(new Refusal("damaged"))) });
}
