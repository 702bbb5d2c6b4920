import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { lastView } from "../support/command.js";
import { cuttingProxy, makeRoom, rawGuest, startServer } from "../support/rooms.js";
import { Terminal } from "../support/terminal.js";

async function enter(t, link, name) {
  const terminal = new Terminal();
  t.after(() => terminal.close());
  await terminal.enter(`quarters play '${link}' --name ${name} --record run.json; echo status $?`);
  return terminal;
}

async function isPlaying(terminal, names) {
  await terminal.until(names);
  await terminal.until((screen) => !/Starting in|Ready|Catching|Connecting/.test(screen));
}

test("terminal in a room: a match, a broken connection, results, the next game and leaving", async (t) => {
  const server = await startServer(t);
  const proxy = await cuttingProxy(t, server.port);
  const { link } = await makeRoom(t, server.address, "blocks");
  const ada = await enter(t, link, "Ada");
  await ada.until(/A seat is still open[^]*1 +Ada +Ready/);
  const bo = await enter(t, link.replace(server.address, proxy.address), "Bo");
  await ada.until(/Starting in/);
  await isPlaying(bo, /Ada.*You/);
  proxy.cut();
  await bo.until((screen) => proxy.connections === 2 && !screen.includes("Connecting"));
  bo.press(...Array(20).fill("Space"));
  await ada.until(/You won[^]*Play again/);
  await bo.until(/Ada wins[^]*Play again/);
  const [one, other] = [ada, bo].map((terminal) => lastView(["verify", terminal.path("run.json")]));
  assert.equal(one.hash, other.hash);
  assert.equal(readdirSync(bo.path("data/quarters/replays/blocks/recent")).length > 0, true);

  ada.press("r");
  await ada.until(/Ada +Ready +1 [^]*Bo +Not ready +0 /);
  bo.press("r");
  await isPlaying(bo, /Starting in/);
  bo.press("q");
  await bo.until(/If you leave/);
  bo.press("q");
  await bo.until(/status 0/);
  await ada.until(/You won[^]*Play again/);
});

test("terminal in a room: a sprint names the rival, and Ctrl-C keeps the seat", async (t) => {
  const { address } = await startServer(t);
  const { link } = await makeRoom(t, address, { game: "blocks", mode: "sprint" });
  const ada = await enter(t, link, "Ada");
  await ada.until(/Ada/);
  const bo = await enter(t, link, "Bo");
  await isPlaying(ada, /Bo: even/);
  ada.press("C-c");
  await ada.enter(`clear; quarters play '${link}' --terminal`);
  await isPlaying(ada, /Sprint.* Ada/);
  bo.press(...Array(20).fill("Space"));
  await ada.until(/Bo: out/);
  await bo.until(/Others are still racing[^]*Ada/);
  assert.equal(JSON.parse(readFileSync(bo.path("run.json"), "utf8")).setup.mode, "sprint");
});

test("terminal in a room: one who is left as the host chooses the game and starts it", async (t) => {
  const { address } = await startServer(t);
  const maker = await rawGuest(t, address);
  const link = `${address}#room=${maker.welcome.key}`;
  const ada = await enter(t, link, "Ada");
  await ada.until(/yet to choose/);
  maker.send({ type: "chat", text: "over to \u001b[2Jyou" });
  maker.send({ type: "leave" });
  await ada.until(/over to \[2Jyou[^]*Choose blocks/);
  ada.press("b");
  const bo = await enter(t, link, "Bo");
  await bo.until(/Ada +Host[^]*I am ready/);
  bo.press("Enter");
  await ada.until(/Everyone is ready/);
  ada.press("s");
  await bo.until(/Starting in/);
});

test("terminal in a room: a room of another game says so", async (t) => {
  const { address } = await startServer(t);
  const terminal = await enter(t, (await makeRoom(t, address, "flap")).link, "Ada");
  await terminal.until((screen) => /not playing blocks.*status 2/.test(screen.replaceAll("\n", "")));
  assert.equal(terminal.modes(), "alternate 0 cursor 1 keypad 0");
});
