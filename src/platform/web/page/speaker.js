/** Plays the program's clips through Web Audio. */
export class Speaker {
  /** @type {{ context: AudioContext, output: AudioNode } | undefined} */
  #audio;
  /** @type {Map<number, AudioBuffer>} By the clip's address. */
  #buffers = new Map();

  constructor() {
    // Browsers allow sound only from a gesture. Capturing comes before the game hears the same one.
    for (const name of ["keydown", "pointerdown", "pointerup"]) addEventListener(name, () => this.#wake(), { capture: true });
  }

  #wake() {
    if (!this.#audio) {
      const context = new AudioContext();
      const output = new DynamicsCompressorNode(context, { threshold: -6 });
      output.connect(context.destination);
      this.#audio = { context, output };
    }
    if (this.#audio.context.state !== "running") this.#audio.context.resume();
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
    const { context, output } = this.#audio;
    let buffer = this.#buffers.get(samples.byteOffset);
    if (!buffer) {
      buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.getChannelData(0).set(samples);
      this.#buffers.set(samples.byteOffset, buffer);
    }
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    source.connect(new GainNode(context, { gain })).connect(new StereoPannerNode(context, { pan })).connect(output);
    source.start();
  }
}
