import { Kind } from "./keys.js";

/** Mirrors the program's labels and buttons as unseen elements, for screen readers. */
export class Reader {
  #canvas;
  #send;
  /** @type {Spoken[]} */
  #widgets = [];
  #list = /** @type {HTMLElement} */ (document.querySelector("#widgets"));
  #notice = /** @type {HTMLElement} */ (document.querySelector("#notice"));

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(input: Input) => void} send
   */
  constructor(canvas, send) {
    this.#canvas = canvas;
    this.#send = send;
  }

  /**
   * @param {Spoken[]} spoken
   * @param {string} language
   */
  readOut(spoken, language) {
    document.documentElement.lang = language;
    const isNotice = (/** @type {Spoken} */ item) => item.hasFocus && !item.isButton;
    const notice = spoken.find(isNotice)?.text ?? "";
    if (this.#notice.textContent !== notice) this.#notice.textContent = notice;

    // Elements are kept where they can be, so that the reader keeps its place.
    const widgets = (this.#widgets = spoken.filter((item) => !isNotice(item)));
    while (this.#list.children.length > widgets.length) this.#list.lastElementChild?.remove();
    while (this.#list.children.length < widgets.length) this.#list.append(document.createElement("div"));
    widgets.forEach((widget, index) => this.#mirror(widget, index));
    const focused = this.#list.children[widgets.findIndex((widget) => widget.hasFocus)];
    this.#canvas.setAttribute("aria-activedescendant", focused?.id ?? "");
  }

  /**
   * The words of the button or field at that place on the canvas.
   * @param {number} x
   * @param {number} y
   */
  wordsAt(x, y) {
    const covers = (/** @type {Spoken} */ one) => x >= one.x && x <= one.x + one.width && y >= one.y && y <= one.y + one.height;
    return this.#widgets.filter((one) => one.isButton && covers(one)).at(-1)?.text ?? "";
  }

  /**
   * @param {Spoken} widget
   * @param {number} index
   */
  #mirror({ text, isButton, x, y, width, height }, index) {
    const element = /** @type {HTMLElement} */ (this.#list.children[index]);
    // New words get a new id, which makes the reader say them.
    if (element.textContent !== text) Object.assign(element, { textContent: text, id: `widget-${index}-${performance.now()}` });
    if (isButton) element.setAttribute("role", "button");
    else element.removeAttribute("role");
    const scale = this.#canvas.clientWidth / this.#canvas.width;
    element.style.cssText = `left: ${x * scale}px; top: ${y * scale}px; width: ${width * scale}px; height: ${height * scale}px`;
    element.onclick = () => {
      for (const kind of [Kind.pointerDown, Kind.pointerUp]) this.#send({ kind, x: x + width / 2, y: y + height / 2 });
    };
  }
}
