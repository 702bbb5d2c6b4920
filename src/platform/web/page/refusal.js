/** A reason why the program cannot start. */
export class Refusal extends Error {
  /**
   * @param {"old" | "webgl" | "wasm" | "damaged"} reason The id of its words in index.html.
   * @param {unknown} [cause] What the browser said.
   */
  constructor(reason, cause) {
    super(`Quarters cannot start (${reason})`, { cause });
    this.reason = reason;
  }
}

/** @param {unknown} error */
export function explainRefusal(error) {
  const [reason, cause] = error instanceof Refusal ? [error.reason, error.cause] : ["other", error];
  const words = /** @type {HTMLElement} */ (document.querySelector(`#refusal-${reason}`));
  if (cause) words.append(Object.assign(document.createElement("code"), { textContent: String(cause) }));
  words.hidden = false;
}
