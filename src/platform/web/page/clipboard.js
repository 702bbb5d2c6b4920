/** The clipboard. Plain HTTP and most frames are denied it, but the user never is: they get a box to copy from or paste into. */
export class Clipboard {
  #receive;
  #dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
  #box = /** @type {HTMLTextAreaElement} */ (this.#dialog.querySelector("textarea"));
  #keysArePasting = false;
  #wantsPaste = false;

  /** @param {(name: string, bytes: Uint8Array) => void} receive */
  constructor(receive) {
    this.#receive = receive;
    const watch = (/** @type {Event} */ event) => {
      this.#keysArePasting = event instanceof KeyboardEvent && event.type === "keydown" && (event.ctrlKey || event.metaKey);
      this.#wantsPaste = false;
    };
    for (const name of ["keydown", "keyup", "pointerdown", "click"]) addEventListener(name, watch, { capture: true });
    addEventListener("paste", (event) => {
      if (!this.#wantsPaste && !(this.#dialog.open && !this.#box.readOnly)) return;
      event.preventDefault();
      this.#deliver(event.clipboardData?.getData("text"));
    });
    addEventListener("popstate", () => this.#dialog.close());
    // A phone's keyboard offers the clipboard as if it were typed.
    this.#dialog.querySelector("button")?.addEventListener("click", () => this.#deliver(this.#box.readOnly ? "" : this.#box.value));
  }

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      this.#showBox("copy", text);
      // The old way asks only for a recent press.
      if (document.execCommand("copy")) this.#dialog.close();
    }
  }

  async paste() {
    // Control and V bring a paste event, which needs no permission.
    this.#wantsPaste = this.#keysArePasting;
    if (this.#wantsPaste) return;
    const reading = (async () => navigator.clipboard.readText())();
    await reading.then(
      (text) => this.#deliver(text),
      () => this.#showBox("paste", ""),
    );
  }

  /**
   * @param {"copy" | "paste"} job
   * @param {string} text
   */
  #showBox(job, text) {
    this.#dialog.className = job;
    Object.assign(this.#box, { value: text, readOnly: job === "copy" });
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#box.select();
  }

  /** @param {string | undefined} text */
  #deliver(text) {
    this.#wantsPaste = false;
    this.#dialog.close();
    if (text) this.#receive("clipboard", new TextEncoder().encode(text));
  }
}
