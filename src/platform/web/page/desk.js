/** The user's files and clipboard. */
export class Desk {
  #receive;
  #keysArePasting = false;
  #wantsPaste = false;

  /** @param {(name: string, bytes: Uint8Array) => void} receive */
  constructor(receive) {
    this.#receive = receive;
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#read(event.dataTransfer?.files[0]);
    });
    const watchKeys = (/** @type {KeyboardEvent} */ event) => (this.#keysArePasting = event.type === "keydown" && (event.ctrlKey || event.metaKey));
    addEventListener("keydown", watchKeys, { capture: true });
    addEventListener("keyup", watchKeys, { capture: true });
    addEventListener("paste", (event) => this.#wantsPaste && this.#receivePasted(event.clipboardData?.getData("text")));
  }

  /** @param {File | undefined} file */
  async #read(file) {
    // One byte past the largest file is enough for the program to refuse it.
    if (file) this.#receive(file.name, new Uint8Array(await file.slice(0, 2 ** 28 + 1).arrayBuffer()));
  }

  /** @param {string} ending */
  chooseFile(ending) {
    const picker = Object.assign(document.createElement("input"), { type: "file", accept: ending });
    picker.onchange = () => this.#read(picker.files?.[0]);
    picker.click();
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // A frame may be denied the clipboard, but the user never is.
      prompt("", text);
    }
  }

  async paste() {
    // Control and V bring a paste event, which needs no permission.
    this.#wantsPaste = this.#keysArePasting;
    if (!this.#wantsPaste) this.#receivePasted(await navigator.clipboard.readText().catch(() => prompt("")));
  }

  /** @param {string | null | undefined} text */
  #receivePasted(text) {
    this.#wantsPaste = false;
    if (text) this.#receive("clipboard", new TextEncoder().encode(text));
  }

  /**
   * @param {string} name
   * @param {string} link
   */
  exportPage(name, link) {
    const copy = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
    copy.dataset.opens = link;
    for (const added of copy.querySelectorAll("#widgets *, link[rel=manifest]")) added.remove();
    this.download(name, `<!doctype html>\n${copy.outerHTML}`);
  }

  address() {
    return location.href.replace(/#.*/, "");
  }
}
