// Plays with no server across two NATs, with coturn. It is no part of CI: tests/nat/run starts it.
//
// This program and Firefox are on ada's machine. MINUTES is how long a code takes to reach the host.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PagePlayer, launchChromium } from "../support/browser.js";
import { BrowserWindowPlayer } from "../support/browser_window.js";
import { scratch } from "../support/command.js";
import { chooseSetup, codeFor, endOutpost, fillIn, invitationOf, openRoom, pasteCode, playBlocks, startOutpost, untilWords } from "../support/direct.js";
import { smallOutpost } from "../support/rooms.js";

const server = "203.0.113.1";
const address = `http://${server}:8000/`;
const minutes = Number(process.env.MINUTES ?? 0.5);

async function firefox(t) {
  // The other tests send every address to this machine.
  const player = await BrowserWindowPlayer.start("Firefox", { "network.dns.forceResolve": "" });
  t.after(() => player.close());
  await player.fitWindow();
  await player.visit(address);
  return player;
}

async function chromiumOn(t, machine) {
  process.env.CHROMIUM = join(scratch, `chromium-on-${machine}`);
  writeFileSync(process.env.CHROMIUM, `#!/bin/sh\nexec ip netns exec ${machine} chromium "$@"\n`, { mode: 0o755 });
  const browser = await launchChromium();
  t.after(() => browser.close());
  return PagePlayer.start(browser, { address, deviceScaleFactor: 0.25 });
}

// A strict one takes another port for each address that is sent to.
function setRouters(areStrict) {
  const rules = `flush chain ip router out; add rule ip router out oifname "wan" masquerade ${areStrict ? "fully-random" : ""}`;
  for (const router of ["router_a", "router_b"]) execFileSync("ip", ["netns", "exec", router, "nft", rules]);
}

async function setServers(host, fields) {
  await host.choose("STUN or TURN");
  for (const [name, text] of Object.entries(fields)) await fillIn(host, name, text);
  await host.choose("Back");
}

async function meet(t, host, friend, wait = 0) {
  const invitation = await invitationOf(host);
  const code = await codeFor(friend, invitation);
  t.diagnostic(`the invitation has ${new URL(invitation).hash.length} characters, and the code ${code.length}`);
  await sleep(60_000 * wait);
  await pasteCode(host, code);
}

async function playBoth(host, friend) {
  await playBlocks(host, friend);
  await startOutpost(host, friend);
  await endOutpost(host, friend);
}

test("on one network, by mDNS, Firefox brings Firefox and Chromium", async (t) => {
  const host = await firefox(t);
  await openRoom(host);
  const friends = [await firefox(t), await chromiumOn(t, "cy")];
  const codes = [];
  for (const friend of friends) {
    codes.push(await codeFor(friend, await invitationOf(host)));
    await host.choose("Back");
  }
  await sleep(60_000 * minutes);
  for (const [index, friend] of friends.entries()) {
    await invitationOf(host);
    await pasteCode(host, codes[index]);
    await untilWords(friend, /only the host can invite/);
    await host.untilButton("Invite a friend");
  }
  // It goes in several chunks.
  await chooseSetup(host, friends[1], { ...smallOutpost, name: "Wide", terrain: Array(256).fill(".".repeat(256)) });
  await untilWords(friends[0], /Wide/);
});

test("across two NATs, Chromium needs STUN to bring Firefox", async (t) => {
  setRouters(false);
  const [host, friend] = [await chromiumOn(t, "bo"), await firefox(t)];
  await openRoom(host);
  await meet(t, host, friend);
  await untilWords(host, /different networks/);
  await setServers(host, { Address: "stun:203.0.113.99" });
  await untilWords(host, /server did not answer/);
  await setServers(host, { Address: `stun:${server}` });
  await meet(t, host, friend, minutes);
  await playBoth(host, friend);
});

test("across two strict NATs, Chromium needs TURN to bring Firefox", async (t) => {
  setRouters(true);
  const [host, friend] = [await chromiumOn(t, "bo"), await firefox(t)];
  await openRoom(host);
  await invitationOf(host);
  await setServers(host, { Address: server });
  await meet(t, host, friend);
  await untilWords(host, /strict NAT/);
  await setServers(host, { User: "ada", Password: "wrong" });
  await untilWords(host, /refused the user or the password/);
  await setServers(host, { Password: "secret" });
  await meet(t, host, friend, minutes);
  await playBoth(host, friend);

  execFileSync("ip", ["-n", "bo", "link", "set", "dev", "eth0", "down"]);
  await untilWords(friend, /You are cut off/);
  await untilWords(host, /is cut off/);
});
