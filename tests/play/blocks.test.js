import assert from "node:assert/strict";
import { inBoth, inChromium } from "../support/both.js";
import { fingerOn } from "../support/phone.js";

const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

// The events go out together, so that a slow machine does not turn a flick into a drag.
async function swipe(player, [x, y], [toX, toY]) {
  const session = await player.context.newCDPSession(player.page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await Promise.all([touch("touchStart", { x, y }), touch("touchMove", { x: toX, y: toY }), touch("touchEnd")]);
}

const leftmost = (view) => Math.min(...view.piece.cells.map(([x]) => x));

inBoth("blocks", {
  async "the keys turn, slide and drop a piece, and four lines score 1,500"(player) {
    await player.open({ game: "blocks", rules: "classic", queue: "IOO", board: Array(4).fill(".#########") });
    await player.press("ArrowUp", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Space");
    const cleared = await player.until((view) => view.lines > 0 && view.piece);
    assert.deepEqual([cleared.score, cleared.lines, cleared.piece.kind, cleared.board[19]], [1500, 4, "O", ".........."]);

    await player.press("ArrowRight", "Space");
    assert.equal((await player.until((view) => view.board[19] !== "..........")).board[19], ".....OO...");
  },

  async "a sprint's first lines, with a hold"(player) {
    await player.open({ game: "blocks", mode: "sprint", queue: "TIIIIO" });
    await player.press("KeyC");
    for (const key of ["ArrowLeft", "ArrowLeft", "ArrowRight", "ArrowRight"]) await player.press(key, key, key, "Space");
    await player.press("Space");
    const view = await player.until(({ lines, tick }) => lines > 0 && tick > 0);
    assert.deepEqual([view.status, view.lines, view.hold, view.board[19]], ["playing", 2, "T", ".........."]);
  },

  async "a match of three: garbage goes to the chosen rival, and a full well ends it"(player) {
    const board = Array(4).fill(".#########");
    await player.open({ game: "blocks", mode: "versus", boards: 3, opponent: 1, queue: "I", board, custom: { travel: 600, cancel: false } });
    await player.press("KeyE");
    await player.until((view) => view.aim === "chosen" && view.target === 2);
    await player.press("ArrowUp", ...Array(5).fill("ArrowLeft"), "Space");
    await player.until((view) => view.sent === 14 && view.players[2].incoming >= 14);
    await player.press("KeyF");
    await player.until((view) => view.aim === "even");
    for (let piece = 0; piece < 20 && !(await player.view()).is_out; ++piece) await player.press("Space");
    await player.until((view) => view.is_out);
  },
});

inChromium("blocks on a phone", {
  "a finger holds, turns, slides and drops": [
    phone,
    async (player) => {
      await player.open({ game: "blocks", mode: "puzzle", queue: "OI", board: Array(4).fill("########.#") });
      await player.page.touchscreen.tap(40, 800);
      await player.until((view) => view.hold === "O");
      await player.page.touchscreen.tap(150, 400);
      await player.until((view) => leftmost(view) === 5);
      await swipe(player, [150, 400], [240, 404]);
      await player.until((view) => leftmost(view) === 8);
      await swipe(player, [150, 300], [154, 480]);
      assert.equal((await player.until((view) => view.status === "won")).lines, 4);
    },
  ],

  "one thumb presses buttons while the other is on the well or holds an arrow": [
    phone,
    async (player) => {
      const [well, left, hold, turn, drop] = [[150, 400], [70, 730], [45, 795], [270, 795], [345, 795]];
      const thumbs = await fingerOn(player);
      await player.open({ game: "blocks", mode: "puzzle", queue: "OI", board: Array(4).fill(".#########") });
      await thumbs.down(...well);
      await thumbs.tapBeside(well, hold);
      const held = await player.until((view) => view.hold === "O");
      assert.equal(new Set(held.piece.cells.map(([, y]) => y)).size, 1, "the new piece lies flat");
      await thumbs.moveTo(100, 400);
      await player.until((view) => leftmost(view) < 3);
      await thumbs.up();

      await thumbs.down(...left);
      await thumbs.tapBeside(left, turn);
      await player.until((view) => view.piece.cells.every(([x]) => x === 0));
      await thumbs.tapBeside(left, drop);
      assert.equal((await player.until((view) => view.status === "won")).lines, 4);
    },
  ],
});
