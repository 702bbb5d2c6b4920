// A real server on loopback, and programs in its rooms. Whatever a test starts here ends with that test.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket, WebSocketServer } from "ws";
import { program, scratch, scratchFile } from "./command.js";

export function start(t, args, { env = {}, file = program } = {}) {
  const child = spawn(file, args, { cwd: scratch, env: { ...process.env, XDG_DATA_HOME: join(scratch, "data"), DISPLAY: "", ...env } });
  t.after(() => child.kill("SIGKILL"));
  child.stdin.on("error", () => {});
  const reader = createInterface({ input: child.stdout });
  const unread = reader[Symbol.asyncIterator]();
  const lines = [];
  let stderr = "";
  reader.on("line", (line) => lines.push(line));
  child.stderr.on("data", (text) => (stderr += text));
  const ended = once(child, "close").then(([status]) => ({ status, stderr, lines }));
  const send = (...more) => more.forEach((line) => child.stdin.write(`${JSON.stringify(line)}\n`));
  const next = async () => JSON.parse((await unread.next()).value ?? assert.fail(`${args[0]} has ended: ${(await ended).stderr}`));
  return {
    child,
    ended,
    send,
    next,
    ask: (line) => (send(line), next()),
    /** Ends its input, and gives all that it printed. It must succeed. */
    async finish() {
      child.stdin.end();
      assert.equal((await ended).status, 0, stderr);
      return lines.map((line) => JSON.parse(line));
    },
  };
}

export async function assertFails(started, cause) {
  const { status, stderr } = await started.ended;
  assert.match(stderr, cause);
  assert.equal(status, 2);
}

export async function startServer(t, args = [], file = program) {
  const server = start(t, ["serve", ...(args.includes("--port") ? [] : ["--port", "0"]), ...args], { file });
  const { address } = await server.next();
  return { ...server, address, port: Number(new URL(address).port) };
}

let setups = 0;

/** `what` is a setup, a game's name or a file's. */
export async function makeRoom(t, address, what, args = [], options = {}) {
  const file = typeof what === "string" ? what : scratchFile(`setup-${++setups}.json`, what);
  return (await start(t, ["room", file, "--server", address, ...args], options).finish())[0];
}

export async function until(t, holds) {
  while (!(await holds())) await sleep(20, undefined, { signal: t.signal });
}

export async function metric(address, name) {
  const text = await (await fetch(`${address}metrics`)).text();
  return Number(text.match(new RegExp(`^quarters_${name} (.*)$`, "m"))[1]);
}

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

export async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

/** `cut` breaks every connection that goes through it. */
export async function cuttingProxy(t, port) {
  const sockets = new Set();
  const proxy = {
    connections: 0,
    cut: () => sockets.forEach((socket) => socket.destroy()),
  };
  const server = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    ++proxy.connections;
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) sockets.add(socket.setNoDelay().on("error", () => {}));
  });
  t.after(() => (server.close(), proxy.cut()));
  return Object.assign(proxy, { address: `http://127.0.0.1:${await listen(server)}/` });
}

/** The HTTP status with which a WebSocket is opened (101) or refused. */
export function statusOfUpgrade(t, address, options = {}) {
  const socket = new WebSocket(address, options).on("error", () => {});
  t.after(() => socket.terminate());
  return new Promise((resolve, reject) => {
    socket.on("open", () => resolve(101));
    socket.on("unexpected-response", (_, response) => resolve(response.statusCode));
    socket.on("error", reject);
  });
}

let build;

/** What the program says of its own rules, which a room wants to hear from everyone. */
async function buildOfProgram(t) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  start(t, ["room", "flap", "--server", `http://127.0.0.1:${server.address().port}/`]);
  const [socket] = await once(server, "connection");
  const [hello] = await once(socket, "message");
  socket.terminate();
  server.close();
  return JSON.parse(hello).build;
}

/** A member who speaks the protocol itself. A link without a key makes a room. */
export async function rawGuest(t, link) {
  build ??= await buildOfProgram(t);
  const [address, key = ""] = link.split("#room=");
  const socket = new WebSocket(`${address.replace("http", "ws")}rooms`);
  t.after(() => socket.terminate());
  const messages = on(socket, "message");
  const closed = new Promise((resolve) => socket.on("close", resolve));
  await once(socket, "open");
  const send = (message) => socket.send(JSON.stringify(message));
  async function hear(type, holds = () => true) {
    for (;;) {
      const message = JSON.parse((await messages.next()).value[0]);
      if (message.type === type && holds(message)) return message;
      assert.notEqual(message.type, "refused", message.why);
    }
  }
  send({ type: "hello", build, key });
  return { socket, closed, send, hear, welcome: await hear("welcome") };
}

export const smallOutpost = {
  game: "outpost",
  terrain: Array(12).fill(".".repeat(32)),
  players: [{ control: "human" }, { control: "human" }],
  things: [
    { kind: "worker", player: 0, x: 2, y: 2 },
    { kind: "depot", player: 0, x: 2, y: 6 },
    { kind: "worker", player: 1, x: 30, y: 2 },
    { kind: "depot", player: 1, x: 30, y: 10 },
  ],
};
