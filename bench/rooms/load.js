// What a server takes, on loopback: load.js [BUILD_FOLDER [SCALE]]. A scale of 0.1 is a tenth of each load.
// A room runs no sim, so these players only send what real ones would. It exits 1 if a figure misses its aim.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";

const [folder = "build", scale = "1"] = process.argv.slice(2);
const scaled = (/** @type {number} */ count) => Math.ceil(count * Number(scale));
const seats = [0, 1, 2, 3, 4, 5, 6, 7];
const rate = 24;
const build = { edition: 1, rules: "load" };
const plan = { text: "x".repeat(20_000), style: "lockstep", seats, ticks_per_second: rate };
const order = JSON.stringify({ do: "move", units: [11, 12, 13, 14, 15, 16], x: 40.5, y: 61.25 });

let deliveries = 0;

/** @typedef {Awaited<ReturnType<typeof startServer>>} Server */
/** @typedef {Awaited<ReturnType<typeof open>>} Player */

async function startServer(program = "quarters", args = ["serve", "--port", "0"]) {
  const child = spawn(`${folder}/${program}`, args, { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => child.kill("SIGKILL"));
  const { address } = JSON.parse((await once(child.stdout, "data"))[0]);
  const figures = (/** @type {string} */ file) => readFileSync(`/proc/${child.pid}/${file}`, "utf8");
  return {
    address,
    stop: () => (child.kill("SIGKILL"), once(child, "close")),
    seconds: () => Number(figures("schedstat").split(" ")[0]) / 1e9,
    bytes: () => 1024 * Number(figures("status").match(/VmRSS:\s+(\d+)/)?.[1]),
    count: async (/** @type {string} */ name) =>
      Number((await (await fetch(`${address}metrics`)).text()).match(new RegExp(`^quarters_${name} (.*)`, "m"))?.[1]),
  };
}

/** @param {Server} server */
async function open(server) {
  const socket = new WebSocket(`${server.address.replace("http", "ws")}rooms`).on("error", () => {});
  let latest = Buffer.alloc(0);
  socket.on("message", (/** @type {typeof latest} */ text) => {
    ++deliveries;
    if (text.includes('"until"')) latest = text;
    else if (text.includes('"refused"')) throw new Error(String(text));
  });
  await once(socket, "open");
  return {
    socket,
    tick: () => JSON.parse(String(latest) || '{"until": [0]}').until[0],
    send: (/** @type {object} */ message) => socket.send(JSON.stringify(message)),
    /** @returns {Promise<any>} */
    hear: (/** @type {string} */ type) =>
      new Promise((resolve) => {
        socket.on("message", function listen(/** @type {Buffer} */ text) {
          if (!text.subarray(0, 30).includes(`"${type}"`)) return;
          socket.off("message", listen);
          resolve(JSON.parse(String(text)));
        });
      }),
  };
}

/** @param {Server} server */
async function fillRoom(server, size = seats.length) {
  const players = [];
  for (let key = ""; players.length < size; ) {
    const player = await open(server);
    player.send({ type: "hello", build, key, name: "Someone", is_program: true });
    if (!key) player.send({ type: "choose", plan: { ...plan, seats: seats.slice(0, size) } });
    key = (await player.hear("welcome")).key;
    players.push(player);
  }
  return players;
}

/**
 * Calls `act` for each group in each tick, spread over the tick, and gives the server's microseconds a delivery.
 * @param {Server} server
 * @param {Player[][]} groups
 * @param {(group: Player[], tick: number) => void} act
 */
async function measure(server, groups, act) {
  const began = performance.now();
  let turn = 0;
  const timer = setInterval(() => {
    for (; turn < ((performance.now() - began) / 1000) * rate * groups.length; ++turn) {
      const index = turn % groups.length;
      act(groups[index], index + Math.floor(turn / groups.length));
    }
  }, 4);
  await sleep(2000);
  const before = { seconds: server.seconds(), deliveries };
  const seconds = Math.max(3, scaled(15));
  await sleep(1000 * seconds);
  clearInterval(timer);
  const [used, delivered] = [server.seconds() - before.seconds, deliveries - before.deliveries];
  await server.stop();
  return { each: (1e6 * used) / delivered, words: `${Math.round(delivered / seconds)} deliveries a second, ${Math.round((100 * used) / seconds)}% of a core` };
}

/** Each gives 120 orders a minute, pings each second, and sends a hash every other. */
async function playInRooms() {
  const server = await startServer();
  const groups = [];
  while (groups.length < scaled(125)) groups.push(await fillRoom(server));
  for (const [host] of groups) host.send({ type: "begin" });
  return measure(server, groups, (group, tick) =>
    group.forEach((player, seat) => {
      if (tick % (rate / 2) === seat) player.send({ type: "play", game: 1, commands: [[0, seat, order]] });
      if (tick % rate === 3 * seat) player.send({ type: "ping", time: performance.now() / 1000, round_trips: [30] });
      if (tick % (2 * rate) === 0) player.send({ type: "hash", game: 1, tick: group[0].tick() - (group[0].tick() % (2 * rate)), hash: "0123456789abcdef" });
    }),
  );
}

/** One of each group says what its room would have said. */
async function playThroughRelay() {
  const server = await startServer("bench/bare_relay", []);
  const groups = Array.from({ length: scaled(125) }, () => /** @type {Player[]} */ ([]));
  for (const group of groups) while (group.length < seats.length) group.push(await open(server));
  return measure(server, groups, (group, tick) =>
    group[tick % group.length].send({ type: "ticks", commands: tick % 3 ? [[tick, 0, order]] : undefined, until: [tick] }),
  );
}

/**
 * @param {boolean} holds
 * @param {string} words
 */
function report(holds, words) {
  console.log(`rooms    ${words}${holds ? "" : "  MISSED"}`);
  if (!holds) process.exitCode = 1;
}

async function compareWithRelay() {
  const [ours, bare] = [await playInRooms(), await playThroughRelay()];
  report(true, `${8 * scaled(125)} players: ${ours.each.toFixed(1)} µs a delivery (${ours.words})`);
  report(true, `a bare relay: ${bare.each.toFixed(1)} µs (${bare.words})`);
  report(ours.each <= 1.5 * bare.each, `${(ours.each / bare.each).toFixed(2)} times the relay's; the aim is 1.5 or less`);
}

async function holdConnections() {
  const server = await startServer();
  await fillRoom(server);
  const before = server.bytes();
  for (let rooms = 0; rooms < scaled(1250); ++rooms) await fillRoom(server);
  const connections = (await server.count("connections")) - seats.length;
  const each = (server.bytes() - before) / connections / 1000;
  report(connections === 8 * scaled(1250) && each <= 32, `${connections} connections in lobbies: ${each.toFixed(1)} KB each; the aim is 32 or less`);
  await server.stop();
}

async function openAndCloseRooms() {
  const server = await startServer();
  async function visit() {
    const players = await fillRoom(server, 2);
    players[0].send({ type: "begin" });
    await players[1].hear("start");
    for (const player of players) player.send({ type: "play", game: 1, commands: [[0, 0, order]] });
    await Promise.all(players.map((player) => (player.send({ type: "leave" }), once(player.socket, "close"))));
  }
  const sizes = [];
  for (let fifth = 0; fifth < 5; ++fifth) {
    // In waves of one size, so that how many are open at once does not depend on the machine's speed.
    for (let wave = 0; wave < scaled(20); ++wave) {
      await Promise.all(Array.from({ length: 100 }, visit));
      while ((await server.count("rooms")) > 0) await sleep(20);
    }
    sizes.push(server.bytes() / 1e6);
  }
  const words = `${await server.count("rooms_opened_total")} rooms opened and closed: ${sizes.map((size) => size.toFixed(1)).join(", ")} MB after each fifth`;
  report(sizes[4] <= 1.05 * sizes[1], words);
  await server.stop();
}

await compareWithRelay();
await holdConnections();
await openAndCloseRooms();
