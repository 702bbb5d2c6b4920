import { Kind } from "./keys.js";

/** Lays a real input over the program's text field, which brings input methods and the phone's keyboard. */
export class TextEntry {
  #canvas;
  #input = document.createElement("input");

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(input: Input) => void} send
   */
  constructor(canvas, send) {
    this.#canvas = canvas;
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
    for (const [name, pixels] of Object.entries({ left, top, width, height, "font-size": fontSize })) {
      this.#input.style.setProperty(name, `${pixels * scale}px`);
    }
    this.#input.value = text;
    document.body.append(this.#input);
    this.#input.focus();
    this.#input.select();
  }

  end() {
    this.#canvas.focus();
    this.#input.remove();
  }
}
