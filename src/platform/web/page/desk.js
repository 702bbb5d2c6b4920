/** The user's files. */
export class Desk {
  #receive;

  /** @param {(name: string, bytes: Uint8Array) => void} receive */
  constructor(receive) {
    this.#receive = receive;
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#read(event.dataTransfer?.files[0]);
    });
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

  /**
   * @param {string} name
   * @param {string} link
   */
  exportPage(name, link) {
    const copy = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
    copy.dataset.opens = link;
    delete copy.dataset.server;
    for (const added of copy.querySelectorAll("#widgets *, input, link[rel=manifest]")) added.remove();
    copy.querySelector("#notice")?.replaceChildren();
    this.download(name, `<!doctype html>\n${copy.outerHTML}`);
  }

  address() {
    return location.href.replace(/#.*/, "");
  }
}
