// In the order of host::Channel::State.
const State = { connecting: 0, stuck: 1, open: 2, closed: 3, lost: 4 };
// The program sends none that is larger.
const largestChunk = 16 * 1024;
const unauthorised = 401;

/** A peer connection with one data channel, which the program reads when it likes. */
export class Channel {
  /** @type {RTCPeerConnection | undefined} */
  #connection;
  /** @type {RTCDataChannel | undefined} */
  #channel;
  /** @type {Uint8Array[]} */
  #inbox = [];
  #hasOpened = false;
  /** @type {number | undefined} */
  #ending;
  #onNews;
  isUnauthorised = false;

  /**
   * @param {RTCIceServer[]} iceServers
   * @param {string} offer Without one, it makes one.
   * @param {() => void} onNews A hidden page gets this call, though it gets no frames and few timers.
   */
  constructor(iceServers, offer, onNews) {
    this.#onNews = onNews;
    this.#begin(iceServers, offer).catch(() => this.#end(State.closed));
  }

  /**
   * @param {RTCIceServer[]} iceServers
   * @param {string} offer
   */
  async #begin(iceServers, offer) {
    const connection = (this.#connection = new RTCPeerConnection({ iceServers }));
    const channel = (this.#channel = connection.createDataChannel("", { negotiated: true, id: 0 }));
    const tell = () => this.#onNews();
    // Firefox closes the channel too when the connection fails.
    const hasFailed = () => connection.connectionState === "failed" || connection.iceConnectionState === "failed";
    channel.binaryType = "arraybuffer";
    channel.bufferedAmountLowThreshold = 8 * largestChunk;
    channel.onbufferedamountlow = connection.onicegatheringstatechange = tell;
    channel.onopen = () => ((this.#hasOpened = true), tell());
    channel.onclose = () => this.#end(hasFailed() ? State.lost : State.closed);
    channel.onmessage = ({ data }) => {
      if (this.#ending) return;
      if (!(data instanceof ArrayBuffer) || data.byteLength > largestChunk) return this.#end(State.lost);
      this.#hasOpened = true;
      this.#inbox.push(new Uint8Array(data));
      tell();
    };
    connection.onconnectionstatechange = connection.oniceconnectionstatechange = () => this.#hasOpened && hasFailed() && this.#end(State.lost);
    connection.onicecandidateerror = ({ errorCode }) => (this.isUnauthorised ||= errorCode === unauthorised);
    // The connection does these in turn, and then adds any candidates that have come meanwhile.
    await Promise.all([offer && connection.setRemoteDescription({ type: "offer", sdp: offer }), connection.setLocalDescription()]);
  }

  /** @param {number} ending */
  #end(ending) {
    this.#ending ??= ending;
    this.#onNews();
  }

  state() {
    if (this.#inbox.length > 0) return State.open;
    return this.#ending ?? (this.#hasOpened ? State.open : this.#connection?.connectionState === "failed" ? State.stuck : State.connecting);
  }

  description = () => this.#connection?.localDescription?.sdp ?? "";
  hasGathered = () => this.#connection?.iceGatheringState === "complete";
  buffered = () => this.#channel?.bufferedAmount ?? 0;
  receive = () => this.#inbox.shift();

  /** @param {string} sdp */
  accept(sdp) {
    this.#connection?.setRemoteDescription({ type: "answer", sdp }).catch(() => this.#end(State.closed));
  }

  /** @param {string} candidate */
  addCandidate(candidate) {
    // A browser may refuse one, and use the others.
    this.#connection?.addIceCandidate({ candidate, sdpMid: "0" }).catch(() => {});
  }

  /** @param {Uint8Array} bytes They are in the program's memory. */
  send(bytes) {
    try {
      this.#channel?.send(bytes.slice());
    } catch {
      // It is closing, and will say so.
    }
  }

  /** @param {number} milliseconds For what has been sent to get through. */
  close(milliseconds = 3000) {
    this.#onNews = () => {};
    this.#ending ??= State.lost;
    this.#channel?.close();
    if (this.#hasOpened && milliseconds > 0) setTimeout(() => this.#connection?.close(), milliseconds);
    else this.#connection?.close();
  }
}

/** Makes connections to other browsers, and keeps time for them. */
export class Peering {
  isAvailable = "RTCPeerConnection" in globalThis;
  /** @type {Set<Channel>} */
  #channels = new Set();
  #onNews;
  /** @type {Worker | undefined} */
  #clock;
  #due = Infinity;

  /** @param {() => void} onNews */
  constructor(onNews) {
    this.#onNews = onNews;
    // A connection does not come back by itself, and the host's takes the room with it.
    addEventListener("beforeunload", (event) => [...this.#channels].some((channel) => channel.state() === State.open) && event.preventDefault());
    // The other side would otherwise wait half a minute to be sure.
    addEventListener("pagehide", () => this.#channels.forEach((channel) => channel.close(0)));
  }

  /**
   * @param {RTCIceServer[]} servers
   * @param {string} offer
   */
  open(servers, offer) {
    const channel = new Channel(servers, offer, this.#onNews);
    this.#channels.add(channel);
    return channel;
  }

  /** @param {Channel} channel */
  close(channel) {
    this.#channels.delete(channel);
    channel.close();
  }

  secret = () => crypto.getRandomValues(new Uint32Array(1))[0];

  /**
   * A hidden page's timers fire once a second at best, but a worker's keep their pace.
   * @param {number} milliseconds
   */
  wakeWithin(milliseconds) {
    const due = performance.now() + milliseconds;
    if (due >= this.#due) return;
    this.#due = due;
    this.#clock ??= this.#startClock();
    this.#clock.postMessage(milliseconds);
  }

  #startClock() {
    const script = "let timer; onmessage = ({ data }) => { clearTimeout(timer); timer = setTimeout(() => postMessage(0), data); };";
    const clock = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    clock.onmessage = () => {
      this.#due = Infinity;
      this.#onNews();
    };
    // Where a site forbids workers, this starts the page's own timer.
    clock.onerror = this.#onNews;
    return clock;
  }
}
