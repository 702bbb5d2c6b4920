// What a server keeps: the same tests on each database.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test as untimedTest } from "node:test";
import { lastView, quartersCommand, root, scratch, scratchFile } from "../support/command.js";
import { sqliteIn, startPostgres } from "../support/databases.js";
import { assertRefused, bulky, crossing, field, flight, recorded, retimed, taken, unhashed, unmarked, visitor, wandering } from "../support/keeping.js";
import { assertFails, start, startServer } from "../support/rooms.js";

const postgres = await startPostgres();
after(postgres.remove);

const databases = { SQLite: () => sqliteIn(mkdtempSync(join(scratch, "a server-"))), PostgreSQL: postgres.newDatabase };

function test(name, body) {
  for (const [kind, newDatabase] of Object.entries(databases))
    untimedTest(`${kind}: ${name}`, { timeout: 300_000 }, (t) => body(t, newDatabase()));
}

const standings = ({ entries }) => entries.map(({ rank, name, score }) => `${rank} ${name} ${score}`);
const dayAfter = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const daily = (date) => ({ daily: date, seed: Number(date.replaceAll("-", "")) });

test("share and submit print what the interface says, and a short link is a WHAT", async (t, database) => {
  const { address } = await startServer(t, database.args);
  const run = scratchFile("run.json", recorded({ game: "flap" }, ["--ticks", "2000"]));
  const { link } = lastView(["share", run, "--server", address]);
  assert.match(link.slice(address.length), /^#s=\w{12}$/);
  const end = lastView(["verify", run]);
  assert.deepEqual(lastView(["verify", `Look: ${link}.`]), end);
  assert.equal(lastView(["share", link, "--server", address]).link, link, "the same thing has the same link");

  const mod = join(root, "content/outpost/mods/champions.json");
  assert.deepEqual(lastView(["rules", lastView(["share", mod, "--server", address]).link]), lastView(["rules", mod]));

  const placed = lastView(["submit", link, "--server", address, "--name", "Robot"]);
  assert.deepEqual([placed.rank, placed.score, placed.board], [1, end.score, `${address}api/boards/flap-modern/programs`]);
  const { entries } = await (await fetch(placed.board)).json();
  assert.deepEqual(standings({ entries }), [`1 Robot ${end.score}`]);
  assert.deepEqual(lastView(["verify", entries[0].link]), end);

  const own = scratchFile("own.json", flight(2, 600));
  assert.equal(lastView(["submit", own, "--server", address, "--name", "Robot"]).board, `${address}api/boards/flap-modern`);
  assert.equal(lastView(["submit", own, "--server", address, "--name", "Robot", "--program"]).board, placed.board);

  const elsewhere = { env: { XDG_DATA_HOME: mkdtempSync(join(scratch, "player-")) } };
  await assertFails(start(t, ["submit", run, "--server", address, "--name", "Thief"], elsewhere), /someone else has already sent this run/);
  await assertFails(start(t, ["verify", `${address}#s=AAAAAAAAAAAA`]), /may have taken it back/);
});

test("a board ranks each key's best, with shared ranks, neighbours and pages", async (t, database) => {
  const { address } = await startServer(t, database.args);
  const { board } = await taken(visitor(address, "Maker").publish("Field", field(), crossing(1)));
  // They lie on both sides of the bounds of two tiers of tallies.
  const times = [300, 254, 70_000, 255, 300, 5, 65_534, 300, 65_535];
  const people = times.map((_, index) => visitor(address, `P${index}`));
  for (const [index, time] of times.entries()) {
    const { rank, total } = await taken(people[index].submit(crossing(time, index)));
    assert.deepEqual([rank, total], [1 + times.slice(0, index).filter((other) => other < time).length, index + 1]);
  }
  const all = ["1 P5 6", "2 P1 255", "3 P3 256", "4 P0 301", "4 P4 301", "4 P7 301", "7 P6 65535", "8 P8 65536", "9 P2 70001"];
  const page = await people[4].get(`boards/${board}`);
  assert.deepEqual(standings(page), all);
  assert.deepEqual(standings({ entries: page.around }), all.slice(2, 7));
  assert.deepEqual(page.entries.filter((entry) => entry.own).map((entry) => entry.name), ["P4"]);
  const paged = [];
  for (let next = ""; next !== undefined; ) {
    const part = await taken(people[0].get(`boards/${board}?count=4&after=${next}`));
    paged.push(...standings(part));
    next = part.next;
  }
  assert.deepEqual(paged, all);

  const worse = await taken(people[0].submit(crossing(400)));
  assert.deepEqual([worse.improved, worse.score, worse.best, worse.rank], [false, 401, 301, 4]);
  const better = await taken(people[0].submit(crossing(2)));
  assert.deepEqual([better.improved, better.rank, better.total], [true, 1, 9]);
  await assertRefused(people[0].get(`links/${worse.id}`), "not_found");
  assert.equal((await taken(people[0].submit(crossing(2)))).id, better.id, "sending it again is harmless");
  await assertRefused(people[1].call("DELETE", `links/${better.id}`), "not_yours");
  await taken(people[0].call("DELETE", `links/${better.id}`));
  assert.deepEqual(standings(await people[0].get(`boards/${board}`)).slice(2, 6), ["3 P3 256", "4 P4 301", "4 P7 301", "6 P6 65535"]);

  // Where more is better.
  for (const [index, ticks] of [600, 1200, 900].entries()) await taken(people[index].submit(flight(index, ticks)));
  assert.deepEqual((await people[0].get("boards/flap-modern")).entries.map((entry) => entry.name), ["P1", "P2", "P0"]);
  assert.deepEqual((await taken(people[0].get("boards/flap-classic-120"))).entries, []);
  await assertRefused(people[0].get("boards/flap-classic-500"), "no_board");
});

test("a forged score, a changed setup and an aided run are refused", async (t, database) => {
  const { address } = await startServer(t, database.args);
  const forger = visitor(address, "Forger");
  const today = daily(dayAfter(0));
  const honest = flight(0, 1000, today);
  const changed = (more) => unhashed({ ...honest, setup: { ...honest.setup, ...more } });
  const level = JSON.parse(readFileSync(join(root, "content/tether/1-1-first-bend.json"), "utf8"));
  const straight = (setup) => ({ replay: 1, setup, commands: [[0, { do: "point", x: 570, y: 200 }]] });
  const forgeries = [
    ["unreadable", { ...honest, score: 999 }],
    ["not_as_recorded", { ...honest, hash: flight(0, 2000, today).hash, ticks: 2000 }],
    ["changed_setup", changed({ gap: 500 })],
    ["changed_setup", changed({ seed: 7 })],
    ["changed_setup", straight({ ...level, shapes: [], ...today })],
    ["day_closed", changed(daily(dayAfter(-2)))],
    ["day_closed", changed(daily(dayAfter(2)))],
    ["no_board", flight(1, 600, { gap: 500 })],
    ["no_board", flight(1, 600, { practice: true })],
    ["no_board", straight({ ...level, shapes: [] })],
    ["no_board", straight({ ...level, practice: true })],
    ["no_board", { replay: 1, setup: { game: "blocks", queue: "IIIIIIIIII" }, commands: [] }],
    ["no_board", { replay: 1, setup: { game: "blocks", mode: "sprint", custom: { lines: 1 } }, commands: [] }],
    ["unfinished", straight(level)],
    ["unfinished", { replay: 1, setup: { game: "blocks", mode: "sprint" }, commands: [], ticks: 1 }],
    ["aided", { ...honest, notes: { aided: true } }],
    ["aided", { ...honest, notes: { counts: [{ name: "slowed", value: 50 }] } }],
    ["unreadable", honest.setup],
  ];
  for (const [error, replay] of forgeries) await assertRefused(forger.submit(replay), error, JSON.stringify(replay).slice(0, 200));
  assert.deepEqual((await forger.get("own")).things, []);

  const claiming = await taken(forger.submit({ ...honest, notes: { counts: [{ name: "score", value: 999 }] } }));
  assert.deepEqual([claiming.board, claiming.score], [`flap-daily-${today.daily}`, lastView(["verify", scratchFile("honest.json", honest)]).score]);
  assert.deepEqual((await taken(forger.get("boards/flap-daily-2020-01-01"))).entries, []);
});

test("a copied run is refused, however it is dressed up", async (t, database) => {
  const { address } = await startServer(t, database.args);
  const [owner, thief] = [visitor(address, "Owner"), visitor(address, "Thief")];
  const withEach = (replay, more) => ({ ...replay, commands: replay.commands.flatMap(([tick, command]) => more(command).map((each) => [tick, each])) });
  const flap = unhashed(flight(0, 9000, daily(dayAfter(0))));
  const tether = unhashed(unmarked(recorded({ game: "tether" })));
  const blocks = unhashed(unmarked(recorded({ game: "blocks", mode: "sprint" })));
  const [lastFlap] = flap.commands.at(-4);
  const copies = [
    [flap, withEach(flap, (command) => [command, command]), retimed(flap, (tick) => tick + 77), { ...flap, setup: { ...flap.setup, daily: undefined } }, retimed(flap, (tick) => (tick === lastFlap ? tick + 1 : tick))],
    [tether, withEach(tether, (command) => [command, command]), retimed(tether, (tick) => tick + 77), { ...tether, setup: { ...tether.setup, seed: 9, name: "Mine" } }],
    [blocks, withEach(blocks, (command) => (command.do === "drop" ? [{ do: "down" }, command] : [command])), retimed(blocks, (tick) => Math.floor(tick / 2))],
  ];
  for (const [run, ...dressed] of copies) {
    await taken(owner.submit(run));
    dressed.push(run, { ...run, ticks: run.ticks + 500 }, { ...run, notes: { counts: [{ name: "program", value: 1 }] } });
    for (const [index, copy] of dressed.entries()) await assertRefused(thief.submit(copy), "copied", `${run.setup.game} ${index}`);
  }
  await taken(owner.call("DELETE", "own"));
  await assertRefused(thief.submit(flap), "copied", "after it was taken back");

  // One answer to a puzzle, found by two.
  const puzzle = JSON.parse(readFileSync(join(root, "content/blocks/puzzle-01.json"), "utf8"));
  const answer = unhashed(unmarked(recorded(puzzle)));
  await taken(owner.submit(answer));
  await taken(thief.submit(retimed(answer, (tick) => tick + 3)));
});

test("a name is its first key's, and stays a name", async (t, database) => {
  const { address } = await startServer(t, database.args);
  const names = ["Alice Lee", "</script>", "'; drop table entries;--", '"\\ :v2 $1 ? %', "小明"];
  for (const [index, name] of names.entries()) await taken(visitor(address, name).submit(flight(index, 400)));
  const other = visitor(address);
  assert.deepEqual((await other.get("boards/flap-modern")).entries.map((entry) => entry.name).sort(), [...names].sort());

  for (const name of ["Alice Lee", " ALICELEE ", "\u0410lice Lee", "AIice Lee", "Ａlice\u200b Lee"])
    await assertRefused(other.submit(flight(9, 400), { name }), "name_taken", name);
  for (const name of ["", "\u200b ", "a".repeat(25), "a\0b", "\u202eeeL"]) await assertRefused(other.submit(flight(9, 400), { name }), "bad_name", name);
  for (const name of ["Bob", "Robert"]) await taken(other.submit(flight(9, 400), { name }));
  assert.deepEqual((await other.get("boards/flap-modern")).entries.filter((entry) => entry.own).map((entry) => entry.name), ["Robert"]);
  assert.deepEqual((await other.get("own")).names, ["Bob", "Robert"]);
  assert.doesNotMatch(database.sql("SELECT * FROM senders; SELECT * FROM names; SELECT * FROM things;"), new RegExp(other.key));

  await taken(other.call("DELETE", "own"));
  await taken(visitor(address, "Bob").submit(flight(10, 400)));
});

test("the gallery takes what has been won, finds it, counts its plays and gives it a board", async (t, database) => {
  const { address } = await startServer(t, database.args);
  const [maker, player] = [visitor(address, "Éva"), visitor(address, "Player")];
  const walled = { ...field(), shapes: [{ kind: "rect", x: 150, y: 200, width: 10, height: 400 }] };
  await assertRefused(maker.publish("Field", field()), "not_won");
  await assertRefused(maker.publish("Wall", walled, crossing(1)), "not_won", "the replay wins only another level");
  await assertRefused(maker.publish("Wall", { ...walled, practice: true }, crossing(1)), "not_for_gallery");
  await assertRefused(maker.publish("Bird", { game: "flap" }), "not_for_gallery");
  await assertRefused(maker.publish("Mine", { game: "tether" }, recorded({ game: "tether" })), "published");
  await assertRefused(maker.publish(" ", field(), crossing(1)), "bad_title");
  await assertRefused(player.submit(crossing(9)), "no_board");

  const level = await taken(maker.publish("A field", field(), crossing(1)));
  await assertRefused(player.publish("My field", { ...field(), name: "Other" }, crossing(1)), "published");
  assert.equal((await taken(maker.publish("100% open field", field(), crossing(1)))).id, level.id);
  const square = { game: "blocks", mode: "puzzle", queue: "O", board: ["####..####", "####..####"] };
  const puzzle = await taken(player.publish("Open <b>square</b>", square, { replay: 1, setup: square, commands: [[0, { do: "drop" }]], ticks: 100 }));

  const found = async (query) => (await taken(player.get(`gallery?${query}`))).items.map((item) => item.id);
  assert.deepEqual(await found("words=OPEN"), [puzzle.id, level.id]);
  for (const query of ["words=open+%C3%A9VA", "words=%25", "game=tether", "from=1"]) assert.deepEqual(await found(query), [level.id], query);
  for (const query of ["words=_", "words=%27%00%ff", "game=flap"]) assert.deepEqual(await found(query), [], query);

  const play = (from) => taken(visitor(address, "", { headers: { "x-forwarded-for": from } }).call("POST", `gallery/${level.id}/plays`));
  for (const from of ["192.0.2.1", "192.0.2.1", "::ffff:192.0.2.1", "2001:db8::1", "2001:db8::2"]) await play(from);
  const [item] = (await player.get("gallery?order=plays")).items;
  assert.deepEqual([item.title, item.name, item.plays, item.board], ["100% open field", "Éva", 2, level.board]);
  assert.equal(lastView(["bot", item.setup]).status, "won");

  const entry = await taken(player.submit(crossing(9, 0, { ...field(), name: "Rude words" })));
  assert.equal(entry.board, level.board);
  lastView(["drive", entry.link, "--record", "kept.json"]);
  assert.equal(JSON.parse(readFileSync(join(scratch, "kept.json"), "utf8")).setup.name, "", "it is kept under the true setup");
  await taken(maker.call("DELETE", `links/${level.id}`));
  await assertRefused(player.get(`boards/${level.board}`), "no_board");
  assert.deepEqual((await player.get("own")).things.map((thing) => thing.id), [puzzle.id]);
  await taken(player.call("DELETE", "own"));
  const left = ["things", "bodies", "entries", "tallies", "items"].map((table) => `SELECT COUNT(*) FROM ${table};`).join("");
  assert.equal(database.sql(left), "0\n0\n0\n0\n0");
  assert.equal(database.sql("SELECT COUNT(*) FROM runs"), "1", "only the hash of the run stays, so that no one else can send it");
  assert.equal(database.sql("SELECT SUM(things), SUM(bytes), (SELECT bytes FROM quarters) FROM senders"), "0|128|128");
});

test("the gallery takes no map, mission or mod of outpost's own, until it is changed", async (t, database) => {
  const maker = visitor((await startServer(t, database.args)).address, "Maker");
  const withoutComments = (name) => readFileSync(join(root, `content/outpost/${name}.json`), "utf8").replace(/^\s*\/\/.*/gm, "");
  const [map, mission, mod] = ["quarry", "missions/1-cold-trail", "mods/last-ditch"].map((name) => JSON.parse(withoutComments(name)));
  const skirmish = { game: "outpost", map: "quarry", players: [{ faction: "vigil" }, { control: "hard", faction: "bloom" }] };
  for (const setup of [map, skirmish, mission, mod])
    await assertRefused(maker.publish("Mine", { ...setup, name: "Mine", seed: 9 }), "published", setup.name);
  await taken(maker.publish("Poorer", { ...map, things: map.things.filter((thing) => thing !== map.things.find(({ kind }) => kind === "minerals")) }));
  await taken(maker.publish("Modded", { ...skirmish, rules: { first_energy: 1 } }));
});

test("on a map's board the server's own computer plays, and no snapshot is believed", async (t, database) => {
  const { address } = await startServer(t, database.args);
  const player = visitor(address, "Player");
  const tanks = [3, 5, 7, 9].map((y) => ({ kind: "tank", player: 0, x: 6, y }));
  const things = [...tanks, { kind: "depot", player: 0, x: 2, y: 6 }, { kind: "rifleman", player: 1, x: 15, y: 2 }, { kind: "depot", player: 1, x: 20, y: 6 }];
  const map = { game: "outpost", fog: false, terrain: Array(12).fill(".".repeat(24)), players: [{}, { control: "normal" }], things };
  const { board } = await taken(player.publish("Four tanks", map));
  const attack = { do: "attack", units: [1, 2, 3, 4], x: 19, y: 4 };
  const won = unmarked(recorded(map, ["--player", "0"], [{ commands: [attack], ticks: 3000 }]));
  const placed = await taken(player.submit(won));
  assert.deepEqual([placed.board, placed.score], [board, lastView(["verify", placed.link]).score]);
  assert.equal((await taken(player.submit(recorded(map)))).programs, true);

  const givenUp = unmarked(recorded(map, [], [{ commands: [{ do: "surrender", player: 1 }], ticks: 5 }]));
  assert.equal(lastView(["verify", scratchFile("given-up.json", givenUp)]).status, "won");
  await assertRefused(player.submit(givenUp), "not_as_recorded");
  await assertRefused(player.submit(unhashed(givenUp)), "unfinished");
  const leap = { ...won.snapshots.at(-1), tick: 1, commands: 0, rules: "other" };
  const leaping = { replay: 1, setup: won.setup, commands: [], ticks: 1, snapshots: [leap] };
  assert.equal(quartersCommand(["verify", scratchFile("leaping.json", leaping)]).lines[0].status, "won");
  await assertRefused(player.submit(leaping), "unfinished");
  await assertRefused(player.submit({ ...won, setup: { ...won.setup, seed: 2 } }), "no_board");
});

test("the operator lists and removes anything, and blocks a key", async (t, database) => {
  const { address } = await startServer(t, database.args);
  const admin = (...words) => quartersCommand(["admin", ...words, ...database.args]);
  const [rude, polite] = [visitor(address, "Rude"), visitor(address, "Polite")];
  const link = await taken(rude.share(field()));
  const entry = await taken(rude.submit(flight(1, 400)));
  const kept = await taken(polite.submit(flight(2, 400)));
  assert.deepEqual(admin("list").lines.map((line) => line.id), [kept.id, entry.id, link.id]);
  assert.deepEqual(admin("list", "rude").lines.map((line) => line.id), [entry.id, link.id]);

  const [{ key }] = admin("block", entry.link).lines;
  await assertRefused(rude.share(field(700)), "blocked");
  assert.deepEqual(admin("remove", link.link).lines, [{ removed: 1 }]);
  await assertRefused(polite.get(`links/${link.id}`), "not_found");
  assert.match(admin("remove", link.id).stderr, /has no id, key or name/);
  assert.deepEqual(admin("remove", key).lines, [{ removed: 1 }]);
  assert.deepEqual(standings(await polite.get("boards/flap-modern")), [`1 Polite ${kept.score}`]);
  admin("unblock", key);
  await taken(rude.share(field(700)));
});

test("the operator frees a stolen run and its room, even if the thief has taken it back", async (t, database) => {
  const { address } = await startServer(t, database.args);
  const admin = (...words) => quartersCommand(["admin", ...words, ...database.args]);
  const [thief, owner] = [visitor(address, "Thief"), visitor(address, "Owner")];
  await taken(thief.submit(flight(2, 2000)));
  await taken(thief.call("DELETE", "own"));
  const [{ key, things, bytes }] = admin("keys").lines;
  assert.deepEqual([things, bytes], [0, 128 * Number(database.sql("SELECT COUNT(*) FROM runs"))]);
  const refusal = await owner.submit(flight(2, 2000));
  assert.deepEqual([refusal.error, refusal.detail], ["copied", `key ${key}`]);
  assert.deepEqual(admin("remove", key).lines, [{ removed: 0 }]);
  assert.equal(database.sql("SELECT SUM(bytes), (SELECT bytes FROM quarters) FROM senders"), "0|0");
  await taken(owner.submit(flight(2, 2000)));
});

test("a name that looks like another's id or link does not turn the operator on them", async (t, database) => {
  const { address } = await startServer(t, database.args);
  const admin = (...words) => quartersCommand(["admin", ...words, ...database.args]);
  const victim = visitor(address, "Victim");
  const entry = await taken(victim.submit(flight(1, 400)));
  for (const name of [entry.id, `http://a#s=${entry.id}`]) {
    await taken(visitor(address, name).submit(flight(name.length, 400)));
    for (const action of ["block", "remove"]) assert.match(admin(action, name).stderr, /both a thing of the key \w{32} and a name of the key \w{32}/);
  }
  assert.equal((await taken(victim.submit(flight(1, 400)))).id, entry.id);
  assert.deepEqual(admin("remove", entry.link).lines, [{ removed: 1 }]);
});

test("two servers that start at once share one board, one name and one run", async (t, database) => {
  const servers = await Promise.all([0, 1].map(() => startServer(t, database.args)));
  const onEach = (act) => Promise.all(servers.map(({ address }, index) => act(address, index)));
  const errors = (answers) => answers.map((answer) => answer.error ?? "none").sort();
  const runs = Array.from({ length: 7 }, (_, seed) => flight(seed, seed === 2 ? 2000 : 400));
  assert.deepEqual(errors(await onEach((address, index) => visitor(address, "Twin").submit(runs[index]))), ["name_taken", "none"]);
  assert.deepEqual(errors(await onEach((address, index) => visitor(address, `Twin ${index}`).submit(runs[2]))), ["copied", "none"]);
  await Promise.all(runs.slice(3).map((run, index) => taken(visitor(servers[index % 2].address, `P${index}`).submit(run))));
  const [one, other] = await onEach((address) => visitor(address).get("boards/flap-modern"));
  assert.equal(one.total, 6);
  assert.deepEqual(standings(one), standings(other));
  assert.deepEqual(await onEach((_, index) => (servers[index].child.kill("SIGTERM"), servers[index].ended.then(({ status, stderr }) => [status, stderr]))), [[0, ""], [0, ""]]);
});

test("nothing that was acknowledged is lost to kill -9", async (t, database) => {
  const acknowledged = [];
  let board;
  for (const count of [3, 7, 12]) {
    const { address, child, ended } = await startServer(t, database.args);
    board ??= (await taken(visitor(address, "Maker").publish("Field", field(), crossing(1)))).board;
    // Others are being checked and written when it dies.
    const sending = Array.from({ length: 8 }, async (_, index) => {
      const sender = visitor(address, `P${count}-${index}`, { headers: { "x-forwarded-for": `192.0.2.${index}` } });
      const answer = await sender.submit(crossing(10 * count + index)).catch(() => {});
      if (answer && acknowledged.push((await taken(answer)).id) >= count) child.kill("SIGKILL");
    });
    await Promise.all([...sending, ended]);
  }
  const reader = visitor((await startServer(t, database.args)).address);
  const { entries, total } = await reader.get(`boards/${board}`);
  for (const id of acknowledged) assert.ok(entries.some((entry) => entry.id === id));
  assert.deepEqual(entries.map((entry) => entry.rank), Array.from({ length: total }, (_, index) => index + 1));
  for (const { id } of entries) await taken(reader.get(`links/${id}`));
});

test("the quota is kept, and what is taken back makes room", async (t, database) => {
  const { address } = await startServer(t, [...database.args, "--quota", "1"]);
  const sender = visitor(address);
  const first = await taken(sender.share(bulky(50_000)));
  database.sql("UPDATE quarters SET bytes = 1040000");
  await assertRefused(sender.share(bulky(20_000)), "server_full");
  await taken(sender.call("DELETE", `links/${first.id}`));
  await taken(sender.share(bulky(20_000)));
  database.sql("UPDATE senders SET things = 1000");
  await assertRefused(sender.share(field()), "key_full");
  await taken(visitor(address).share(field()));
});

test("a database of version 2 opens whole, and one of a later release is left alone", async (t, database) => {
  database.sql(readFileSync(join(root, "tests/formats/2/server.sql"), "utf8"));
  const { address } = await startServer(t, database.args);
  const ada = visitor(address, "Ada", { key: "a".repeat(64) });
  const { names, things } = await ada.get("own");
  assert.deepEqual([names, things.map((thing) => thing.kind)], [["Ada"], ["entry", "item", "link"]]);
  const [item] = (await ada.get("gallery?words=field")).items;
  const page = await ada.get(`boards/${item.board}`);
  assert.deepEqual([item.plays, standings(page)], [1, ["1 小明 6", "2 Ada 10"]]);
  assert.equal(lastView(["verify", page.entries[0].link]).score, 6);
  await assertRefused(visitor(address, "ADA").submit(crossing(3)), "name_taken");
  await assertRefused(visitor(address, "Eve").submit(wandering(1)), "copied");
  assert.equal((await taken(ada.submit(crossing(2)))).rank, 1);

  database.sql("UPDATE quarters SET version = 999");
  await assertRefused(ada.share(field(700)), "unavailable");
  await assertFails(start(t, ["admin", "list", ...database.args]), /schema has version 999/);
  assert.equal(database.sql("SELECT version FROM quarters; SELECT COUNT(*) FROM things;"), "999\n4");
});

/** Shares until the disk is full, and returns what was acknowledged. */
async function fill(sender, error) {
  const kept = [];
  for (let answer; (answer = await sender.share(bulky(50_000))).status === 200 || void assert.equal(answer.error, error); ) {
    kept.push([answer.id, (await taken(sender.get(`links/${answer.id}`))).text]);
    assert.ok(kept.length < 100);
  }
  assert.ok(kept.length > 0);
  return kept;
}

async function assertHas(sender, kept) {
  assert.deepEqual((await sender.get("own")).things.map((thing) => thing.id).reverse(), kept.map(([id]) => id));
  for (const [id, text] of kept) assert.equal((await sender.get(`links/${id}`)).text, text);
}

untimedTest("SQLite: a full disk loses nothing, and stops neither reading nor rooms", { timeout: 300_000 }, async (t) => {
  const { args } = databases.SQLite();
  const { address, child, ended } = await startServer(t, args);
  const limitFiles = (bytes) => start(t, ["--pid", `${child.pid}`, `--fsize=${bytes}:`], { file: "prlimit" }).finish();
  await limitFiles(600_000);
  const sender = visitor(address);
  const kept = await fill(sender, "unavailable");
  await assertHas(sender, kept);
  assert.ok(lastView(["room", "flap", "--server", address]).link);

  await limitFiles(900_000);
  kept.push(...(await fill(sender, "unavailable")));
  child.kill("SIGKILL");
  assert.match((await ended).stderr, /quarters\.sqlite: .*disk/);
  await assertHas(sender.at((await startServer(t, args)).address), kept);
});

untimedTest("PostgreSQL: no piece of a password is printed, however ill it is written", { timeout: 300_000 }, async (t) => {
  const nowhere = `host=${scratch}`;
  const urls = [
    ...["SEC%RET", "SEC/RET", 'SEC"RET%', "SEC@RET", "SEC%00RET"].map((password) => `postgresql://u:${password}@/db?${nowhere}`),
    ...["password=SEC&RET", "password=SEC&RET=1", "password=SEC=RET", "pass%77ord=SEC&RET"].map((query) => `postgresql:///db?${nowhere}&${query}`),
  ];
  for (const url of urls) {
    const { stderr } = quartersCommand(["admin", "list", "--database", url]);
    assert.match(stderr, /^quarters: --database: .*percent-encoded/);
    assert.doesNotMatch(stderr, /SEC|RET/);
  }
  const wrong = databases.PostgreSQL().args[1].replace(/:\w+@/, ":SECRET@");
  await assertFails(start(t, ["serve", "--port", "0", "--database", wrong]), /^quarters: --database: password authentication failed;/);
});

untimedTest("PostgreSQL: a full disk and a crash lose nothing, and the server goes on by itself", { timeout: 300_000 }, async (t) => {
  const { args } = databases.PostgreSQL();
  const { address } = await startServer(t, args);
  const sender = visitor(address);
  await postgres.crash();
  await assertRefused(sender.get("own"), "unavailable");
  assert.ok(lastView(["room", "flap", "--server", address]).link);
  await assertFails(start(t, ["serve", "--port", "0", ...args]), /^quarters: --database: .*refused/);

  // Its log is in files of 1 MiB, so only a table meets the limit.
  await postgres.start("1200000");
  const kept = await fill(sender, "server_full");
  await assertHas(sender, kept);
  await postgres.crash();
  await postgres.start();
  await assertHas(sender, kept);
  await taken(sender.share(bulky(50_000)));
});
