import assert from "node:assert/strict";
import { inBoth } from "../support/both.js";

inBoth("blocks", {
  async "the keys turn, slide and drop a piece, and four lines score 1,500"(player) {
    await player.open({ game: "blocks", rules: "classic", queue: "IOO", board: Array(4).fill(".#########") });
    await player.press("ArrowUp", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Space");
    const cleared = await player.until((view) => view.lines > 0 && view.piece);
    assert.deepEqual([cleared.score, cleared.lines, cleared.piece.kind, cleared.board[19]], [1500, 4, "O", ".........."]);

    await player.press("ArrowRight", "Space");
    assert.equal((await player.until((view) => view.board[19] !== "..........")).board[19], ".....OO...");
  },
});
