import assert from "node:assert/strict";
import { test as untimedTest } from "node:test";
import { lastView, scratchFile } from "../support/command.js";
import { assertFails, cuttingProxy, freePort, makeRoom, metric, rawGuest, smallOutpost, start, startServer, statusOfUpgrade, until } from "../support/rooms.js";

// The limit only keeps a fault from hanging the run.
const test = (name, body) => untimedTest(name, { timeout: 120_000 }, body);

const line = (ticks, ...commands) => ({ commands, ticks });
const move = { do: "move", units: [1], x: 9, y: 2 };
const surrender = { do: "surrender" };
const verified = (file) => lastView(["verify", file]);

/** Two programs in a new room, once its game has started. Their records are 0.json and 1.json. */
async function seatTwo(t, address, what, args = [], reach = (link) => link) {
  const room = await makeRoom(t, address, what, args);
  const players = [0, 1].map((seat) => start(t, ["drive", seat ? reach(room.link) : room.link, "--player", `${seat}`, "--record", `${seat}.json`]));
  return { ...room, players, views: await Promise.all(players.map((player) => player.next())) };
}

const plays = {
  outpost: { setup: smallOutpost, lines: [line(24, move), line(24, surrender), line(2400)], isShared: true },
  blocks: { setup: { game: "blocks", mode: "versus", rounds: 1 }, lines: [...Array(30).fill(line(2, { do: "drop" })), line(6000)], isShared: true },
  flap: { setup: "flap", lines: [line(20, { do: "flap" }), line(20, { do: "flap" })] },
  tether: { setup: { game: "tether", shapes: [{ kind: "rect", x: 300, y: 60, width: 30, height: 40 }] }, lines: [line(20, { do: "point", x: 30, y: 200 }), line(20)] },
};

for (const [game, { setup, lines, isShared }] of Object.entries(plays)) {
  async function play(t, address, pace) {
    const { link, watch } = await makeRoom(t, address, setup, ["--seed", "7", ...pace]);
    assert.ok(link.startsWith(address) && watch.startsWith(address) && link !== watch);
    const driven = start(t, ["drive", link, "--player", "0", "--record", "driven.json"]);
    const bot = start(t, ["bot", link, "--player", "1", "--record", "bot.json", ...(isShared ? [] : ["--ticks", "60"])]);
    driven.send(...lines);
    const [views, [last]] = await Promise.all([driven.finish(), bot.finish()]);
    assert.equal(views.length, lines.length + 1);
    assert.deepEqual(views.filter((view) => view.game !== game), []);
    assert.equal(verified("bot.json").hash, last.hash);
    const record = verified("driven.json");
    if (isShared) assert.deepEqual([views.at(-1).status, last.status, views.at(-1).hash, record.hash], ["lost", "won", last.hash, last.hash]);
    return { views, last };
  }

  test(`${game}: drive and bot play in a room, and their records verify`, async (t) => {
    await play(t, (await startServer(t)).address, []);
  });

  test(`${game}: an unpaced room gives the same game twice`, async (t) => {
    const { address } = await startServer(t);
    const once = await play(t, address, ["--unpaced"]);
    assert.deepEqual(once.views.slice(0, 2).map((view) => view.tick), [0, lines[0].ticks]);
    assert.deepEqual(await play(t, address, ["--unpaced"]), once);
  });
}

test("the game starts when every seat is taken, names are shown, and the watch link takes no seat", async (t) => {
  const { address } = await startServer(t);
  const { link, watch } = await makeRoom(t, address, { game: "blocks", mode: "versus", rounds: 1 }, ["--seats", "3", "--unpaced"]);
  const listener = await rawGuest(t, watch);
  const seated = async (count) => {
    const players = (lobby) => lobby.members.filter((member) => member.seat !== undefined);
    const lobby = await listener.hear("lobby", (each) => players(each).length === count);
    return [lobby.is_playing ?? false, ...players(lobby).map((member) => `${member.seat} ${member.name}`)];
  };
  const spectator = start(t, ["drive", watch]);
  const players = [start(t, ["drive", link, "--player", "1", "--name", "Ada\x1b"])];
  await seated(1);
  players.push(start(t, ["drive", link, "--name", "名".repeat(300)]));
  assert.deepEqual(await seated(2), [false, "1 Ada", `0 ${"名".repeat(24)}`]);
  players.push(start(t, ["drive", link]));
  assert.deepEqual(await Promise.all(players.map(async (player) => (await player.next()).seat)), [1, 0, 2]);

  await spectator.next();
  assert.match((await spectator.ask(line(1, { do: "drop" }))).error, /no seat/);
  const views = await Promise.all([...players.map((player) => player.ask(line(5, { do: "drop" }))), spectator.ask(line(5))]);
  assert.equal(new Set(views.map((view) => `${view.tick} ${view.hash}`)).size, 1);
});

test("drive is held to its seat, has no reset or rewind, and leaves at the end of its input", async (t) => {
  const { address } = await startServer(t);
  const { players, views } = await seatTwo(t, address, smallOutpost, ["--unpaced"]);
  assert.deepEqual(views.map((view) => view.things.map((thing) => thing.id)), [[1, 2], [3, 4]]);
  for (const malformed of [{ reset: 1 }, { rewind: 0 }]) assert.match((await players[0].ask(malformed)).error, /no reset and no rewind/);
  assert.match((await players[0].ask(line(1, { ...surrender, player: 1 }))).error, /player/);
  players[0].send(line(10));
  assert.equal((await players[1].ask(line(10, move))).refused.length, 1);
  await players[0].finish();
  assert.equal((await players[1].ask(line(100))).tick, 110);
  await players[1].finish();
  await until(t, async () => (await metric(address, "rooms")) === 0);
});

test("a paced room does not wait for a program, which is then answered with the newest tick", async (t) => {
  const { players, views } = await seatTwo(t, (await startServer(t)).address, smallOutpost);
  const { tick } = await players[0].ask(line(24));
  assert.ok(tick >= views[0].tick + 24);
  await until(t, async () => (await players[1].ask(line(0))).tick >= tick);
  assert.ok((await players[1].ask(line(1))).tick > tick);
});

for (const pace of [[], ["--unpaced"]]) {
  test(`a program whose connection is cut comes back to its seat ${pace}`, async (t) => {
    const { address, port } = await startServer(t);
    const proxy = await cuttingProxy(t, port);
    const { players } = await seatTwo(t, address, smallOutpost, pace, (link) => link.replace(address, proxy.address));
    for (let cuts = 1; cuts <= 2; ++cuts) {
      proxy.cut();
      await Promise.all([players[0].ask(line(6, move)), players[1].ask(line(6))]);
      await until(t, () => proxy.connections > cuts);
    }
    // An order that is on its way at a cut may be lost, as a person's would be.
    players[0].send(line(2400));
    await until(t, async () => (await players[1].ask(line(6, surrender))).status === "lost");
    assert.equal((await players[0].next()).status, "won");
    await Promise.all(players.map((player) => player.finish()));
    assert.equal(verified("0.json").hash, verified("1.json").hash);
  });
}

test("a command that cannot use a room exits 2 with the cause", async (t) => {
  const { address, port } = await startServer(t);
  const { link } = await seatTwo(t, address, "flap", ["--unpaced"]);
  const nowhere = `http://127.0.0.1:${await freePort()}/`;
  const causes = [
    [["drive", link], /no free seat/],
    [["bot", link, "--player", "0"], /seat is taken/],
    [["bot", link, "--player", "2"], /no such seat/],
    [["drive", `${address}#room=a.guess`], /no such room/],
    [["bot", link.replace(address, nowhere)], /cannot reach the server: Connection refused/],
    [["bot", link.replace(address, `${address}elsewhere/`)], /no rooms to offer/],
    [["room", "flap", "--server", "http://127.0.0.1:99999/"], /bad host or port/],
    [["room", "flap", "--server", "127.0.0.1"], /begins with http/],
    [["room", "flap", "--server", address, "--seats", "0"], /--seats/],
    [["room", scratchFile("two.json", smallOutpost), "--server", address, "--seats", "3"], /--seats: this setup has 2/],
    [["drive", link, "--watch"], /--watch: in a room/],
    ...["verify", "link", "edit"].map((command) => [[command, link], /a room's link/]),
    [["shot", link, "--out", "room.png"], /a room's link/],
    [["serve", "--port", `${port}`], /cannot listen.*in use/],
    [["serve", "--port", "0", "--allow-origin", "friend.example"], /begins with http/],
  ];
  for (const [args, cause] of causes) await assertFails(start(t, args), cause);
});

test("the server is on loopback, and answers for its page, its health and its metrics", async (t) => {
  const { address, port } = await startServer(t, ["--page", scratchFile("page.html", "<p>Hello"), "--data", "data"]);
  assert.equal(address, `http://127.0.0.1:${port}/`);
  const get = async (path) => fetch(address + path).then(async (answer) => `${answer.status} ${await answer.text()}`);
  assert.deepEqual([await get("?x"), await get("health")], ["200 <p>Hello", "200 ok\n"]);
  assert.match(await get("page.html"), /^404/);
  await seatTwo(t, address, "flap", ["--unpaced"]);
  assert.match(await get("metrics"), /^# TYPE quarters_games gauge\nquarters_games 1$/m);
  assert.notEqual((await startServer(t, ["--port", `${port}`, "--any-port"])).port, port);
  assert.equal((await startServer(t, ["--address", "https://games.example"])).address, "https://games.example/");
});

test("other sites' pages are refused unless they are allowed", async (t) => {
  const { port } = await startServer(t, ["--allow-origin", "https://friend.example"]);
  const status = (origin, host = `127.0.0.1:${port}`) => statusOfUpgrade(t, `ws://127.0.0.1:${port}/rooms`, { origin, headers: { host } });
  for (const origin of [`http://127.0.0.1:${port}`, "http://localhost:8025", "https://friend.example"]) assert.equal(await status(origin), 101, origin);
  for (const origin of ["https://evil.example", "null"]) assert.equal(await status(origin), 403, origin);
  assert.equal(await status(`http://rebound.example:${port}`, `rebound.example:${port}`), 403);
});

test("SIGTERM lets a game finish, and starts no other", async (t) => {
  const server = await startServer(t);
  const { players } = await seatTwo(t, server.address, smallOutpost, ["--unpaced"]);
  const waiting = await rawGuest(t, server.address);
  server.child.kill("SIGTERM");
  await until(t, async () => (await fetch(`${server.address}health`)).status === 503);
  await assertFails(start(t, ["room", "flap", "--server", server.address]), /server is stopping/);
  players[0].send(line(50, move), line(1, surrender));
  players[1].send(line(100));
  const ends = await Promise.all(players.map(async (player) => (await player.finish()).at(-1).status));
  assert.deepEqual(ends, ["lost", "won"]);
  assert.equal((await waiting.hear("refused")).why, "server_stopping");
  assert.equal((await server.ended).status, 0);
});

test("after kill -9 of the server, each outpost program's record goes on in a new room", async (t) => {
  const killed = await startServer(t);
  const { players } = await seatTwo(t, killed.address, smallOutpost, ["--unpaced"]);
  const [before] = await Promise.all([players[0].ask(line(30, move)), players[1].ask(line(30))]);
  killed.child.kill("SIGKILL");
  await killed.ended;
  // One gives up, and the other waits until a new server tells it that the room has gone.
  await players[0].finish();
  const { address } = await startServer(t, ["--port", `${killed.port}`]);
  await assertFails(players[1], /no such room/);

  const rooms = [await makeRoom(t, address, "0.json", ["--unpaced"]), await makeRoom(t, address, "1.json", ["--unpaced"])];
  for (const { link } of rooms) {
    const again = [0, 1].map((seat) => start(t, ["drive", link, "--player", `${seat}`, "--record", `again-${seat}.json`]));
    again[0].send(line(20));
    again[1].send(line(10), line(10, surrender));
    const [[first, last]] = await Promise.all(again.map((player) => player.finish()));
    assert.deepEqual([first.tick, first.hash, last.status], [30, before.hash, "won"]);
    assert.equal(verified("again-1.json").hash, last.hash);
  }
});

test("an oversized message, a flood and nonsense are told and dropped, and the room goes on", async (t) => {
  const { address } = await startServer(t);
  const { watch, players } = await seatTwo(t, address, smallOutpost, ["--unpaced"]);
  const faults = {
    too_large: (guest) => guest.socket.send(" ".repeat(20 << 20)),
    too_fast: (guest) => Array.from({ length: 1000 }, () => guest.send({ type: "chat", text: "hello" })),
    bad_message: (guest) => guest.socket.send("{"),
  };
  for (const [why, commit] of Object.entries(faults)) {
    const guest = await rawGuest(t, watch);
    commit(guest);
    assert.equal((await guest.hear("refused")).why, why);
    await guest.closed;
  }
  assert.equal(await metric(address, "limits_broken_total"), 3);
  const views = await Promise.all(players.map((player) => player.ask(line(5))));
  assert.deepEqual(views.map((view) => view.tick), [5, 5]);
});

test("one who does not read is dropped, and the room goes on", async (t) => {
  const { address } = await startServer(t);
  let host = await rawGuest(t, address);
  const slow = await rawGuest(t, `${address}#room=${host.welcome.watch_key}`);
  slow.socket.pause();
  const plan = { text: "x".repeat(4_000_000), style: "race", seats: [0], ticks_per_second: 60 };
  // No one member may send enough, so they take turns as the host.
  for (let sent = 1; (await metric(address, "limits_broken_total")) === 0; ++sent) {
    assert.ok(sent < 20, "it is never dropped");
    host.send({ type: "choose", plan });
    await host.hear("choose");
    if (sent % 5 > 0) continue;
    const heir = await rawGuest(t, `${address}#room=${host.welcome.key}`);
    host.send({ type: "leave" });
    await heir.hear("lobby", (lobby) => lobby.host === heir.welcome.member);
    host = heir;
  }
  slow.socket.resume();
  await slow.closed;
  host.send({ type: "chat", text: "still here" });
  assert.equal((await host.hear("chat")).text, "still here");
});
