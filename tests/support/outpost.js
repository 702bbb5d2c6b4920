// A small map of outpost, and where its places are on a screen of 1280 x 720.

export const yard = {
  game: "outpost",
  fog: false,
  terrain: Array(40).fill(".".repeat(60)),
  players: [{ minerals: 150 }, {}],
  things: [
    { kind: "headquarters", player: 0, x: 30, y: 20.5 },
    { kind: "worker", player: 0, x: 26, y: 19 },
    { kind: "worker", player: 0, x: 26, y: 21 },
    { kind: "rifleman", player: 0, x: 30, y: 25 },
    { kind: "minerals", x: 23, y: 19.5 },
    { kind: "minerals", x: 23, y: 20.5 },
    { kind: "depot", player: 1, x: 38.5, y: 27, hp: 12 },
  ],
};
export const [base, firstWorker, secondWorker, rifleman] = [1, 2, 3, 4];

// The view opens with the headquarters in the middle, and a tile is 48 pixels wide and 38.4 deep.
export const at = (x, y) => [640 + (x - 30) * 48, 360 + (y - 20.5) * 38.4];
export const thing = (view, id) => view.things.find((one) => one.id === id);
export const isNear = (one, x, y) => Math.hypot(one.x - x, one.y - y) < 0.5;
