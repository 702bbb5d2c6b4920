// How long a board of a million entries takes to give its top hundred and one's own rank and neighbours, over HTTP.
// Half of the entries are tied at 0, and the others have up to five million points. It exits 1 if it misses its aim.

import assert from "node:assert/strict";
import { sqliteIn, startPostgres } from "../../tests/support/databases.js";
import { ask, newFolder, report, serve } from "./server.js";

const count = 1_000_000;
const board = "flap-modern";
// The score and the arrival of each one who asks.
const askers = [[0, 500_001], [0, 2_000_000], [2_500_000, 2_000_001], [4_999_000, 2_000_002]];

const tallies = [0, 1, 2, 3, 4, 5, 6].map(
  (tier) => `INSERT INTO tallies SELECT board, ${tier}, cost >> ${8 * tier}, COUNT(*) FROM entries GROUP BY 1, 3;`,
);
const topCost = "18014398509481984";
const filling = `BEGIN;
  ${askers.map(([score, arrival], index) => `UPDATE entries SET score = ${score}, cost = ${topCost} - ${score}, arrival = ${arrival} WHERE name = 'P${index}';`).join("\n")}
  WITH RECURSIVE numbers(n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count - askers.length})
  INSERT INTO entries SELECT '${board}', ${topCost} - score, 2 * (n / 2) + 1000000 * (n % 2) - 2, 'e' || n, 's' || n, 'Player ' || n, score, 0
    FROM (SELECT n, CASE WHEN n % 2 = 0 THEN 0 ELSE 1 + n * 2654435761 % 4999999 END AS score FROM numbers) AS scores;
  DELETE FROM tallies;
  ${tallies.join("\n")}
  COMMIT;`;

/**
 * @param {string} kind
 * @param {import("../../tests/support/databases.js").Database} database
 */
async function measure(kind, database) {
  const { address, stop } = await serve(database.args);
  for (const index of askers.keys()) {
    const replay = JSON.stringify({ replay: 1, setup: { game: "flap", seed: index }, commands: [] });
    await ask(`${address}api/entries`, index, JSON.stringify({ name: `P${index}`, replay }));
  }
  database.sql(filling);
  // PostgreSQL would get round to this by itself, in the middle of the measurement.
  if (kind === "PostgreSQL") database.sql("VACUUM ANALYZE; CHECKPOINT;");
  const ranks = askers.map(([score]) => Number(database.sql(`SELECT 1 + COUNT(*) FROM entries WHERE score > ${score}`)));

  const times = [];
  for (let turn = -12; turn < 400; ++turn) {
    const asker = (turn + 12) % askers.length;
    const began = performance.now();
    const page = await ask(`${address}api/boards/${board}`, asker);
    // The first few open the server's connections.
    if (turn >= 0) times.push(performance.now() - began);
    const own = page.around.find((/** @type {{ own?: boolean }} */ entry) => entry.own);
    assert.deepEqual([page.total, page.entries.length, own.rank], [count, 100, ranks[asker]]);
  }
  report(`the top and one's rank among a million, on ${kind}`, times);
  await stop();
}

await measure("SQLite", sqliteIn(newFolder()));
const postgres = await startPostgres();
await measure("PostgreSQL", postgres.newDatabase()).finally(postgres.remove);
