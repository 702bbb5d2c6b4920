/**
 * Draws one character with the browser's fonts.
 * @param {number} character
 * @param {number} pixelsPerEm
 * @returns {Glyph}
 */
export function drawGlyph(character, pixelsPerEm) {
  const size = 2 * pixelsPerEm;
  const pen = { x: Math.ceil(size / 8), y: Math.ceil(size * 0.7) };
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  const text = String.fromCodePoint(character);
  context.font = `${pixelsPerEm}px sans-serif`;
  context.fillText(text, pen.x, pen.y);
  const { data } = context.getImageData(0, 0, size, size);
  const alpha = Uint8Array.from({ length: size * size }, (_, index) => data[4 * index + 3]);
  return { left: -pen.x, top: -pen.y, width: size, height: size, advance: context.measureText(text).width, alpha };
}
