// In the order of `HttpAnswer::Failure`.
const Failure = { none: 0, unreachable: 1, timedOut: 2, tooLarge: 3, redirected: 4 };

/** An HTTP request whose answer the program takes when it likes. */
export class HttpCall {
  #aborter = new AbortController();
  /** @type {HttpAnswer | undefined} */
  #answer;

  /** @param {HttpRequest} request */
  constructor(request) {
    const deadline = setTimeout(() => this.#end(Failure.timedOut), 1000 * request.seconds);
    this.#aborter.signal.onabort = () => clearTimeout(deadline);
    // A browser does not tell a page why.
    this.#fetch(request).catch(() => this.#end(Failure.unreachable));
  }

  /** @param {HttpRequest} request */
  async #fetch({ method, address, key, body, mostBytes }) {
    const response = await fetch(address, {
      method,
      headers: { ...(key && { Authorization: `Bearer ${key}` }), ...(body && { "Content-Type": "application/json" }) },
      body: body || undefined,
      redirect: "manual",
      credentials: "omit",
      referrerPolicy: "no-referrer",
      signal: this.#aborter.signal,
    });
    if (response.type === "opaqueredirect") return this.#end(Failure.redirected);

    const reader = response.body?.getReader();
    const pieces = [];
    for (let size = 0, piece; (piece = (await reader?.read())?.value); pieces.push(piece)) {
      if ((size += piece.length) > mostBytes) return this.#end(Failure.tooLarge);
    }
    this.#end(Failure.none, response.status, new Uint8Array(await new Blob(pieces).arrayBuffer()));
  }

  /** @param {number} failure */
  #end(failure, status = 0, body = new Uint8Array()) {
    if (!this.#aborter.signal.aborted) this.#answer = { failure, status, body };
    this.giveUp();
  }

  takeAnswer() {
    const answer = this.#answer;
    this.#answer = undefined;
    return answer;
  }

  giveUp() {
    this.#aborter.abort();
  }
}
