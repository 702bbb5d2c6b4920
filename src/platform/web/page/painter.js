import { Refusal } from "./refusal.js";

const vertexShader = `
attribute vec2 place;
attribute vec4 color;
attribute vec2 uv;
uniform vec2 size;
varying vec4 tint;
varying vec2 spot;
void main() {
  tint = color;
  spot = uv;
  gl_Position = vec4(place / size * vec2(2, -2) + vec2(-1, 1), 0, 1);
}`;

const fragmentShader = `
precision highp float;
uniform sampler2D picture;
varying vec4 tint;
varying vec2 spot;
void main() { gl_FragColor = texture2D(picture, spot) * tint; }`;

/** Paints the program's draw lists with WebGL. */
export class Painter {
  #gl;
  /** @type {Map<number, WebGLTexture>} */
  #textures = new Map();
  /** @type {WebGLUniformLocation | null} */
  #size = null;
  #height = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} onRestored Called when a lost context is back, and needs a frame.
   */
  constructor(canvas, onRestored) {
    const gl = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
    if (!gl) throw new Refusal("webgl");
    this.#gl = gl;
    this.#prepare();
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => {
      this.#prepare();
      onRestored();
    });
  }

  #prepare() {
    const gl = this.#gl;
    this.#textures.clear();
    gl.getExtension("OES_element_index_uint");

    const program = gl.createProgram();
    for (const [type, source] of /** @type {const} */ ([
      [gl.VERTEX_SHADER, vertexShader],
      [gl.FRAGMENT_SHADER, fragmentShader],
    ])) {
      const shader = /** @type {WebGLShader} */ (gl.createShader(type));
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    this.#size = gl.getUniformLocation(program, "size");

    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    // The layout of gfx::Vertex.
    for (const [name, count, type, offset] of /** @type {const} */ ([
      ["place", 2, gl.FLOAT, 0],
      ["color", 4, gl.UNSIGNED_BYTE, 8],
      ["uv", 2, gl.FLOAT, 12],
    ])) {
      const attribute = gl.getAttribLocation(program, name);
      gl.enableVertexAttribArray(attribute);
      gl.vertexAttribPointer(attribute, count, type, type === gl.UNSIGNED_BYTE, 20, offset);
    }
    gl.enable(gl.BLEND);
    gl.enable(gl.SCISSOR_TEST);
  }

  /** @param {number} id */
  release(id) {
    this.#gl.deleteTexture(this.#textures.get(id) ?? null);
    this.#textures.delete(id);
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {Uint8Array} vertices
   * @param {Uint8Array} indices
   */
  begin(width, height, vertices, indices) {
    const gl = this.#gl;
    this.#height = height;
    gl.viewport(0, 0, width, height);
    gl.scissor(0, 0, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.uniform2f(this.#size, width, height);
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STREAM_DRAW);
  }

  /**
   * @param {number} id
   * @param {number} width
   * @param {number} height
   * @param {Uint8Array} pixels
   * @param {number} changedFrom The first row that changed.
   * @param {number} changedTo The row after the last.
   */
  useTexture(id, width, height, pixels, changedFrom, changedTo) {
    const gl = this.#gl;
    const known = this.#textures.get(id);
    const texture = known ?? gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    if (!known) {
      this.#textures.set(id, texture);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    } else if (changedFrom < changedTo) {
      const rows = pixels.subarray(changedFrom * width * 4, changedTo * width * 4);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, changedFrom, width, changedTo - changedFrom, gl.RGBA, gl.UNSIGNED_BYTE, rows);
    }
  }

  /**
   * @param {number} firstIndex
   * @param {number} indexCount
   * @param {boolean} adds
   * @param {number} x The clip's left edge.
   * @param {number} y
   * @param {number} width
   * @param {number} height
   */
  draw(firstIndex, indexCount, adds, x, y, width, height) {
    const gl = this.#gl;
    gl.scissor(x, this.#height - y - height, width, height);
    gl.blendFunc(gl.SRC_ALPHA, adds ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA);
    gl.drawElements(gl.TRIANGLES, indexCount, gl.UNSIGNED_INT, firstIndex * 4);
  }
}
