// Which runs a server takes for copies, and which it must not.

import assert from "node:assert/strict";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { test as untimedTest } from "node:test";
import { scratch } from "../support/command.js";
import { sqliteIn } from "../support/databases.js";
import { assertRefused, crossing, field, flight, recorded, retimed, taken, unhashed, unmarked, visitor, wandering } from "../support/keeping.js";
import { startServer } from "../support/rooms.js";

/** Each run that `send` is given comes from a new key. */
function test(name, body) {
  untimedTest(name, { timeout: 300_000 }, async (t) => {
    const database = sqliteIn(mkdtempSync(join(scratch, "server-")));
    const { address } = await startServer(t, database.args);
    let people = 0;
    const someone = () => visitor(address, `P${++people}`);
    await body({ database, send: (run) => someone().submit(run), publish: (...what) => taken(someone().publish("Mine", ...what)) });
  });
}

const edited = (run, index, edit) => ({ ...run, commands: run.commands.map((entry, at) => (at === index ? edit(entry) : entry)) });
const between = (run, from, to) => ({ ...run, commands: run.commands.slice(from, to) });

/** Two people who play a short run alike still begin at different ticks. */
async function takesAlikeButNotTheSame(send, run) {
  await taken(send(run));
  await assertRefused(send(run), "copied");
  await taken(send(retimed(run, (tick) => tick + 1)));
}

test("flap: short flights may be alike, and a long one is known when edited, cut short or flown on", async ({ send, database }) => {
  const flaps = (ticks) => ({ replay: 1, setup: { game: "flap" }, commands: ticks.map((tick) => [tick, { do: "flap" }]), ticks: 600 });
  const repeating = Array.from({ length: 40 }, (_, count) => Math.floor((count * 10) / 3));
  for (const run of [flaps([0]), flaps(repeating), unhashed(flight(0, 600))]) await takesAlikeButNotTheSame(send, run);

  const run = unhashed(flight(0, 4000));
  await taken(send(run));
  for (const index of [0, 5, 20, 40, 60]) await assertRefused(send(edited(run, index, ([tick, flap]) => [tick + 1, flap])), "copied", `flap ${index}`);
  for (const copy of [between(run, 0, 25), flight(0, 4200), flight(0, 60_000)]) await assertRefused(send(copy), "copied");

  database.sql("DELETE FROM runs");
  await taken(send(flight(0, 60_000)));
  assert.equal(database.sql("SELECT COUNT(*) FROM runs"), "11", "however long it is");
});

test("tether: the same keys may be held by two, and a path is known when edited or sped up", async ({ send, publish }) => {
  const level = { ...field(), goal: { x: 500, y: 200 } };
  await publish(level, { ...crossing(1, 0, level), commands: [[0, { do: "point", x: 500, y: 200 }]] });
  for (const speed of [0.3, 1.5, 3]) {
    const at = { x: 30, y: 200 };
    const legs = [[150, -150], [100, 0], [150, 150], [80, 0]].flatMap(([x, y]) => {
      const ticks = Math.round(Math.hypot(x, y) / speed);
      return Array.from({ length: ticks }, () => ({ do: "point", x: (at.x += x / ticks), y: (at.y += y / ticks) }));
    });
    await takesAlikeButNotTheSame(send, { replay: 1, setup: level, commands: [...legs.entries()] });
  }

  await publish(field(), crossing(1));
  for (let hand = 1; hand <= 4; hand++) await taken(send(wandering(hand)));
  await assertRefused(send(retimed(wandering(1), (tick) => Math.floor(tick / 2))), "copied");

  const run = unhashed(unmarked(recorded({ game: "tether" })));
  await taken(send(run));
  for (const index of [1, 90, 150])
    await assertRefused(send(edited(run, index, ([tick, point]) => [tick, { ...point, y: point.y + 2 }])), "copied", `point ${index}`);
  await assertRefused(send(retimed(run, (tick) => (tick > 170 ? tick - 1 : tick))), "copied");
});

test("blocks: two may place sixty pieces alike, but not at the same ticks", async ({ send }) => {
  const game = (ticks) => unhashed(unmarked(recorded({ game: "blocks" }, ["--ticks", `${ticks}`])));
  const ended = (run) => ({ ...run, ticks: run.ticks + 200_000 });
  const run = game(1800);
  await taken(send(ended(run)));
  await taken(send(ended(retimed(run, (tick) => Math.floor(tick * 0.9)))));
  for (const copy of [game(1000), game(2400), retimed(run, (tick) => (tick > 300 ? tick - 1 : tick))]) await assertRefused(send(ended(copy)), "copied");
});

test("outpost: a mission may end alike for all, and a run is known by its orders", async ({ send, publish }) => {
  const mission = { title: { en: "Hold on" }, triggers: [{ when: [{ if: "seconds", at_least: 30 }], then: [{ do: "win" }] }] };
  const things = [{ kind: "rifleman", player: 0, x: 5, y: 5 }];
  const setup = { game: "outpost", version: 2, seed: 1, terrain: Array(32).fill(".".repeat(32)), players: [{}, { control: "none" }], things, mission };
  await publish(setup);
  const orders = (count, hand) => ({
    replay: 1,
    setup,
    ticks: 800,
    commands: Array.from({ length: count }, (_, index) => [15 * index + ((index * index * hand) % 7), { do: "move", units: [1], x: 3 + index / 2, y: 3 + ((index * hand) % 23) }]),
  });
  for (const run of [orders(0), orders(0), orders(40, 2), orders(40, 3)]) await taken(send(run));
  await takesAlikeButNotTheSame(send, orders(5, 1));

  const run = orders(40, 2);
  const idle = [{ do: "ping", x: 1, y: 1 }, { do: "stop", units: [99] }];
  const padded = { ...run, commands: run.commands.flatMap(([tick, order]) => [order, order, ...idle].map((each) => [tick, each])) };
  const copies = [padded, between(run, 0, 15), between(run, 10), orders(45, 2), edited(run, 2, ([tick, order]) => [tick, { ...order, x: 9 }])];
  for (const [index, copy] of copies.entries()) await assertRefused(send(copy), "copied", `copy ${index}`);
});
