// Where a place in a field of 600 x 400 is on a screen of 1280 x 720, in play and in the editor.
export const inPlay = (x, y) => [184 + 1.52 * x, 64 + 1.52 * y];
export const inEditor = (x, y) => [580 + ((x - 300) * 844) / 600, 368 + ((y - 200) * 844) / 600];

export async function lead(player, ...places) {
  await player.click(...inPlay(...places[0]));
  for (const place of places) await player.moveTo(...inPlay(...place));
}
