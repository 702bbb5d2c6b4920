// What a frame costs in Chromium with sixteen boards of blocks in play: a tick, the thinking of a bot in every seat,
// and the draw list. The page runs at 60 frames a second, until the first board is out.
// With a file name, it also saves a picture of the last frame.

import { meanOf, openTimedPage, summary } from "./frames.js";

const budget = 4;
const boards = 16;
const frameLength = 1000 / 60;
// The usual opponent, a strong one, and the strongest.
const strengths = [2, 5, 8];

const { page, showFrame, open, calibrate, close } = await openTimedPage();

/** @returns {Promise<{tick: number, left: number}>} */
const census = () =>
  page.evaluate("(({ tick, players }) => ({ tick, left: players.filter((player) => !player.is_out).length }))(quarters.view())");

const lines = [];
let worstMean = 0;
for (const strength of strengths) {
  await open({ game: "blocks", mode: "versus", seed: 1, boards, strength, opponent: strength });
  // Past the count, and until the code is warm.
  for (let frame = 0; frame < 240; ++frame) await showFrame(frameLength);
  const { costOfAFrame } = await calibrate();

  const costs = [];
  const first = await census();
  let last = first;
  while (last.left === boards && costs.length < 900) {
    for (let frame = 0; frame < 30; ++frame) costs.push(await costOfAFrame(frameLength));
    last = await census();
  }
  const ticks = last.tick - first.tick;
  if (ticks < 60 || Math.abs(ticks - costs.length) > 1) throw new Error(`${ticks} ticks were played in ${costs.length} frames`);
  lines.push(`${boards} bots of strength ${strength}, ${costs.length} frames: ${summary(costs)}`);
  worstMean = Math.max(worstMean, meanOf(costs));
}
await close();

console.log(`boards   ${lines.join("\n         ")}`);
if (worstMean >= budget) throw new Error(`a frame takes more than ${budget} ms`);
