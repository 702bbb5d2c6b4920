// Ada in Firefox carries a room in her page, and Bo in Chromium joins it. Only static files are served.

import assert from "node:assert/strict";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { after, test } from "node:test";
import { PagePlayer, launchChromium } from "../support/browser.js";
import { BrowserWindowPlayer } from "../support/browser_window.js";
import { bring, codeFor, endOutpost, fillIn, invitationOf, openRoom, playBlocks, start, startOutpost, untilWords } from "../support/direct.js";
import { eventually } from "../support/player.js";
import { serveSite } from "../support/site.js";

// They meet on loopback. With leave to use a microphone, neither hides its address behind mDNS, which would call out
// to this machine's network. tests/nat/ tries that.
const firefoxOnLoopback = {
  "permissions.default.microphone": 1,
  "network.manage-offline-status": false,
  "media.peerconnection.ice.loopback": true,
  "media.peerconnection.ice.force_interface": "lo",
  "media.peerconnection.ice.obfuscate_host_addresses": false,
};
const [site, chromium] = await Promise.all([serveSite(), launchChromium(["--allow-loopback-in-peer-connection"])]);
after(() => (site.stop(), chromium.close()));

// Notes every connection but a request, which PagePlayer watches, and counts what comes over data channels.
function watchConnections() {
  Object.assign(globalThis, { connections: [], messages: 0 });
  for (const name of ["WebSocket", "RTCPeerConnection"]) {
    globalThis[name] = new Proxy(globalThis[name], { construct: (Kind, [given]) => (globalThis.connections.push(given), new Kind(given)) });
  }
  const { createDataChannel } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.createDataChannel = function (...given) {
    const channel = createDataChannel.apply(this, given);
    channel.addEventListener("message", () => ++globalThis.messages);
    return channel;
  };
}

const openPage = () => PagePlayer.start(chromium, { address: site.address, before: watchConnections, permissions: ["microphone"], deviceScaleFactor: 0.25 });
const connectionsOf = (player) => player.evaluate(() => globalThis.connections);
const warnsOfClosing = (player) => player.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

test("two browsers play with no server", async (t) => {
  const [ada, bo] = await Promise.all([BrowserWindowPlayer.start("Firefox", { ...firefoxOnLoopback, "dom.disable_beforeunload": true }), openPage()]);
  t.after(() => Promise.all([ada.close(), bo.close()]));

  // Each step needs those before it.
  async function step(name, work) {
    let isDone = false;
    await t.test(name, () => work().then(() => (isDone = true)));
    assert.ok(isDone);
  }

  await step("an invitation and a code bring Bo in, and nothing else is contacted", async () => {
    await ada.fitWindow();
    await ada.visit(site.address);
    await ada.evaluate(watchConnections);
    await openRoom(ada);
    assert.equal(await warnsOfClosing(ada), false);
    await bring(ada, bo);
    await bo.untilButton("I am ready");
    assert.equal(await warnsOfClosing(ada), true);
    for (const player of [ada, bo]) assert.deepEqual(await connectionsOf(player), [{ iceServers: [] }]);
  });

  await step("blocks ends on one hash", () => playBlocks(ada, bo));

  await step("a hidden host keeps the room's clock ticking", async () => {
    await startOutpost(ada, bo);
    await ada.shortcut("ctrl+Tab");
    await eventually(() => ada.evaluate(() => document.hidden));
    // Under a hidden page's own timers, these ticks would come in a few bursts.
    await eventually(async () => {
      const [{ tick }, before] = [await bo.view(), await bo.evaluate(() => globalThis.messages)];
      const later = await bo.until((view) => view.tick > tick + 72);
      return (await bo.evaluate(() => globalThis.messages)) - before > (later.tick - tick) / 2;
    });
    await ada.shortcut("ctrl+Tab");
  });

  await step("after a reload a new invitation gives Bo his seat back", async () => {
    const { tick } = await bo.view();
    await bo.reload();
    await untilWords(bo, /Ask the host for a new invitation/);
    await ada.choose("Pause");
    await bring(ada, bo);
    assert.equal((await bo.until((view) => view?.tick > tick)).seat, 1);
  });

  await step("outpost ends on one hash", () => endOutpost(ada, bo));

  await step("when the host closes her page, the game is left as a save", async () => {
    await start(ada, bo);
    await bo.until((view) => view.tick > 11 * 24);
    assert.deepEqual(await ada.evaluate(() => globalThis.problems), []);
    await ada.shortcut("ctrl+w");
    await untilWords(bo, /The host has left[^]*The game is saved/);
  });
});

test("a server that an invitation names is contacted only with leave", async (t) => {
  const stun = createSocket("udp4").bind(0, "127.0.0.1");
  t.after(() => stun.close());
  await once(stun, "listening");
  const address = `127.0.0.1:${stun.address().port}`;
  const callers = new Set();
  stun.on("message", (_, { port }) => callers.add(port));

  const ada = await openPage();
  await openRoom(ada);
  await invitationOf(ada);
  await ada.choose("STUN or TURN");
  await fillIn(ada, "Address", address);
  assert.equal(callers.size, 0);
  await ada.choose("Back");
  const [invitation] = await untilWords(ada, /(?<=invitation 2 [^]*)http\S+#invite1-\w+/);
  await eventually(() => callers.size > 0);
  await ada.close();

  const bo = await openPage();
  t.after(() => bo.close());
  await bo.openTab(new URL(invitation).hash);
  await untilWords(bo, new RegExp(`asks to use the server ${address}`));
  callers.clear();
  assert.deepEqual(await connectionsOf(bo), []);
  await codeFor(bo, invitation, "Join without it");
  assert.deepEqual([await connectionsOf(bo), callers.size], [[{ iceServers: [] }], 0]);
  await bo.choose("Back");
  await codeFor(bo, invitation, "Join, and use that server");
  await eventually(() => callers.size > 0);
});
