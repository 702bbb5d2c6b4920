/** Plays the program's clips through Web Audio. */
export class Speaker {
  /** @type {{ context: AudioContext, output: AudioNode, music: GainNode } | undefined} */
  #audio;
  /** @type {Map<number, AudioBuffer>} By the clip's address. */
  #buffers = new Map();
  /** @type {{ buffer?: AudioBuffer, gain: number }} */
  #wanted = { gain: 0 };
  /** @type {AudioBufferSourceNode | undefined} */
  #looping;
  #rests = false;

  constructor() {
    // Browsers allow sound only from a gesture. Capturing comes before the game hears the same one.
    for (const name of ["keydown", "pointerdown", "pointerup"]) addEventListener(name, () => this.#wake(), { capture: true });
  }

  #wake() {
    if (!this.#audio) {
      const context = new AudioContext();
      const output = new DynamicsCompressorNode(context, { threshold: -6 });
      const music = new GainNode(context);
      music.connect(output).connect(context.destination);
      this.#audio = { context, output, music };
      this.#followLoop();
    }
    if (this.#rests || this.#audio.context.state !== "running") this.#audio.context.resume();
    this.#rests = false;
  }

  /** A context works on through silence, so it is stopped until there is something to play. */
  rest() {
    if (!this.#audio || this.#rests) return;
    this.#rests = true;
    this.#audio.context.suspend();
  }

  /**
   * @param {Float32Array} samples
   * @param {number} sampleRate
   */
  #bufferOf(samples, sampleRate) {
    let buffer = this.#buffers.get(samples.byteOffset);
    if (!buffer) {
      buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.getChannelData(0).set(samples);
      this.#buffers.set(samples.byteOffset, buffer);
    }
    return buffer;
  }

  /**
   * @param {Float32Array} samples
   * @param {number} sampleRate
   * @param {number} gain
   * @param {number} pan
   * @param {number} playbackRate
   */
  play(samples, sampleRate, gain, pan, playbackRate) {
    if (!this.#audio) return;
    if (this.#rests) this.#wake();
    const { context, output } = this.#audio;
    const source = new AudioBufferSourceNode(context, { buffer: this.#bufferOf(samples, sampleRate), playbackRate });
    source.connect(new GainNode(context, { gain })).connect(new StereoPannerNode(context, { pan })).connect(output);
    source.start();
  }

  /**
   * @param {Float32Array | undefined} samples
   * @param {number} sampleRate
   * @param {number} gain
   */
  loop(samples, sampleRate, gain) {
    this.#wanted = { buffer: samples && this.#bufferOf(samples, sampleRate), gain };
    if (this.#rests && samples && gain > 0) this.#wake();
    this.#followLoop();
  }

  #followLoop() {
    if (!this.#audio) return;
    const { context, music } = this.#audio;
    const { buffer, gain } = this.#wanted;
    music.gain.setTargetAtTime(gain, context.currentTime, 0.02);
    if (this.#looping?.buffer === buffer) return;
    this.#looping?.stop();
    this.#looping = buffer && new AudioBufferSourceNode(context, { buffer, loop: true });
    this.#looping?.connect(music);
    this.#looping?.start();
  }
}
