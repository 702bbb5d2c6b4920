import { Kind } from "./keys.js";

/** Lays a real input over the program's text field, which brings input methods and the phone's keyboard. */
export class TextEntry {
  #canvas;
  #reader;
  #send;
  /** @type {HTMLInputElement | HTMLTextAreaElement | undefined} */
  #input;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./reader.js").Reader} reader
   * @param {(input: Input) => void} send
   */
  constructor(canvas, reader, send) {
    this.#canvas = canvas;
    this.#reader = reader;
    this.#send = send;
  }

  /**
   * @param {string} text
   * @param {number} left In the canvas's pixels, as are the rest.
   * @param {number} top
   * @param {number} width
   * @param {number} height
   * @param {number} fontSize
   */
  begin(text, left, top, width, height, fontSize) {
    // A field with room for three lines takes a paragraph.
    const input = (this.#input = height > 4 * fontSize ? document.createElement("textarea") : document.createElement("input"));
    input.className = "field";
    input.spellcheck = false;
    input.oninput = () => this.#send({ kind: Kind.retyped, text: input.value });
    const scale = this.#canvas.clientWidth / this.#canvas.width;
    for (const [name, pixels] of Object.entries({ left, top, width, height, "--letters": fontSize })) {
      input.style.setProperty(name, `${pixels * scale}px`);
    }
    input.value = text;
    input.setAttribute("aria-label", this.#reader.wordsAt(left + width / 2, top + height / 2));
    this.#canvas.after(input);
    input.focus();
    // One key must not wipe out a paragraph.
    input.setSelectionRange(input instanceof HTMLTextAreaElement ? text.length : 0, text.length);
  }

  end() {
    this.#canvas.focus();
    this.#input?.remove();
  }
}
