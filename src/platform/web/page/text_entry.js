import { Kind } from "./keys.js";

/** Lays a real input over the program's text field, which brings input methods and the phone's keyboard. */
export class TextEntry {
  #canvas;
  #reader;
  #input = document.createElement("input");

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./reader.js").Reader} reader
   * @param {(input: Input) => void} send
   */
  constructor(canvas, reader, send) {
    this.#canvas = canvas;
    this.#reader = reader;
    this.#input.spellcheck = false;
    this.#input.oninput = () => send({ kind: Kind.retyped, text: this.#input.value });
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
    const scale = this.#canvas.clientWidth / this.#canvas.width;
    for (const [name, pixels] of Object.entries({ left, top, width, height, "--letters": fontSize })) {
      this.#input.style.setProperty(name, `${pixels * scale}px`);
    }
    this.#input.value = text;
    this.#input.setAttribute("aria-label", this.#reader.wordsAt(left + width / 2, top + height / 2));
    this.#canvas.after(this.#input);
    this.#input.focus();
    this.#input.select();
  }

  end() {
    this.#canvas.focus();
    this.#input.remove();
  }
}
