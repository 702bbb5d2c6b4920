/** A WebSocket that the program reads when it likes. */
export class Socket {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {string[]} */
  #unsent = [];
  /** @type {string[]} */
  #inbox = [];
  /** @type {string | undefined} */
  #failure;

  /**
   * @param {string} address
   * @param {() => void} onNews A hidden page gets this call, though it gets no frames and few timers.
   */
  constructor(address, onNews) {
    try {
      this.#socket = new WebSocket(address);
    } catch (error) {
      // As when a secure page asks for an insecure server.
      this.#failure = String(error);
      setTimeout(onNews);
      return;
    }
    this.#socket.onopen = () => this.#unsent.splice(0).forEach((message) => this.send(message));
    this.#socket.onmessage = ({ data }) => {
      this.#inbox.push(String(data));
      onNews();
    };
    // A browser does not tell a page why.
    this.#socket.onclose = () => {
      this.#failure = address;
      onNews();
    };
  }

  /** @param {string} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.CONNECTING) this.#unsent.push(message);
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(message);
  }

  receive() {
    return this.#inbox.shift();
  }

  failure() {
    return this.#inbox.length > 0 ? undefined : this.#failure;
  }

  close() {
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }
}
