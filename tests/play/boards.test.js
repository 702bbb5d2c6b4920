// Boards, the gallery and short links, between clean profiles and a real server.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { PagePlayer, launchChromium } from "../support/browser.js";
import { lastView, scratch } from "../support/command.js";
import { fillIn, untilWords, wordsOn } from "../support/direct.js";
import { eventually } from "../support/player.js";
import { startServer } from "../support/rooms.js";
import { serveSite } from "../support/site.js";
import { inEditor, lead } from "../support/tether.js";

let chromium;
before(async () => (chromium = await launchChromium()));
after(() => chromium.close());

// The test can stop the page's clock and move it by ticks. Its day is that of the test's start, even past midnight.
const ownClock = `{
  Date.now = () => ${Date.now()};
  const real = performance.now.bind(performance);
  let [ahead, held] = [0];
  performance.now = () => held ?? real() + ahead;
  globalThis.clock = {
    hold: () => (held = performance.now()),
    release: () => ([ahead, held] = [held - real()]),
    tick() {
      held += 1000 / 60;
      document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keyup", { code: "KeyQ", bubbles: true }));
    },
  };
}`;

async function visit(address, hash = "") {
  const player = await PagePlayer.start(chromium, { address, hash, before: ownClock, permissions: ["clipboard-read", "clipboard-write"] });
  player.requests = [];
  player.page.on("request", (request) => player.requests.push(request.url()));
  const choose = player.choose.bind(player);
  // An answer from the server may move the buttons.
  player.choose = async (...given) => {
    await player.nextFrame();
    await eventually(async () => !/Waiting for|is slow to answer/.test(await wordsOn(player)));
    await choose(...given);
  };
  return player;
}

const serve = (t) => startServer(t, ["--data", mkdtempSync(join(scratch, "server-"))]);

// Plays on until a flap is due, and tells whether one is. With enough pipes behind it, the bird falls.
function glide(pipes) {
  for (;;) {
    globalThis.clock.tick();
    const { status, bird, score, pipes: ahead } = quarters.view();
    if (status === "lost") return false;
    const pipe = ahead.find(({ x, width }) => x + width > bird.x);
    if (score < pipes && bird.y + bird.height + bird.velocity > pipe.gap_bottom - 6) return true;
  }
}

async function fly(player, pipes) {
  await player.until((view) => view?.status === "ready");
  await player.evaluate(() => globalThis.clock.hold());
  do {
    await player.press("Space");
  } while (await player.evaluate(glide, pipes));
  await player.evaluate(() => globalThis.clock.release());
  assert.equal((await player.view()).score, pipes);
}

async function sendAs(player, name) {
  await player.choose("Send to the board");
  await untilWords(player, /This sends the replay/);
  await fillIn(player, "Name", name);
  await player.choose("Send");
}

test("a daily is submitted, and a second profile finds it, races it and ranks above it", async (t) => {
  const { address } = await serve(t);
  const ada = await visit(address);
  await ada.choose("Daily", { index: 2 });
  await fly(ada, 1);
  await ada.untilButton("Send to the board");
  assert.deepEqual(ada.requests, []);
  await sendAs(ada, "</script>");
  await untilWords(ada, /Rank 1 of 1, with 1/);

  const bo = await visit(address);
  await bo.choose("Boards");
  await bo.choose("Race </script>");
  await fly(bo, 2);
  await untilWords(bo, /You won the race by 1\n<\/script>\n1/);
  await sendAs(bo, "小波'; drop table");
  await untilWords(bo, /Rank 1 of 2, with 2.*rank 1, 小波'; drop table \(you\), 2.*rank 2, <\/script>, 1/s);
  await bo.close();

  // Her key outlasts the tab, and she takes her entry back with it.
  await ada.openTab();
  for (const button of ["Settings", "Server", /^What you have sent/, /^Take back:/]) await ada.choose(button);
  await ada.untilButton(/^Really/);
  await ada.press("Enter");
  await untilWords(ada, /has nothing from you/);
  await ada.close();
  const [, date] = ada.requests.join().match(/flap-daily-([\d-]+)/);
  const { entries } = await (await fetch(`${address}api/boards/flap-daily-${date}`)).json();
  assert.deepEqual(entries.map(({ name, score }) => [name, score]), [["小波'; drop table", 2]]);
  assert.equal(lastView(["verify", entries[0].link]).score, 2);
});

test("a level is published, and a second profile finds it, wins it and has it by a short link", async (t) => {
  const roundTheTop = [[30, 200], [200, 20], [400, 20], [570, 100], [570, 200]];
  const { address } = await serve(t);
  const cy = await visit(address);
  await cy.choose("Editor", { index: 1 });
  await cy.press("Digit2");
  await cy.drag(...inEditor(280, 100), ...inEditor(320, 400));
  await cy.press("Tab");
  await lead(cy, ...roundTheTop);
  await cy.choose("Publish");
  await untilWords(cy, /your winning run/);
  await fillIn(cy, "Title", "The wall 墙");
  await fillIn(cy, "Name", "Cy");
  await cy.choose("Publish");
  const link = await cy.copy("Copy link");
  await cy.close();

  const di = await visit(address);
  await di.choose("Gallery");
  await fillIn(di, "Search", "moat");
  await untilWords(di, /No title or maker/);
  await fillIn(di, "Search", "WALL");
  await di.choose("The wall 墙");
  await di.choose("Play");
  await lead(di, [30, 200], [570, 200]);
  await di.until((view) => view.status === "lost");
  await di.press("KeyR");
  await lead(di, ...roundTheTop);
  await di.until((view) => view.status === "won");
  await sendAs(di, "Di");
  await untilWords(di, /Rank 1 of 1/);
  const { items } = await (await fetch(`${address}api/gallery`)).json();
  assert.deepEqual(items.map((item) => [item.title, item.name, item.plays, item.link]), [["The wall 墙", "Cy", 1, link]]);

  await di.openTab(link.slice(address.length));
  await di.until((view) => view?.game === "tether");
  assert.equal(di.page.url(), link);
  await di.close();
});

test("a static host is asked nothing, and a redirect or an endless answer is not followed", async (t) => {
  const site = await serveSite();
  const paths = [];
  const liar = createServer((request, response) => {
    paths.push(request.url);
    response.setHeader("access-control-allow-origin", "*");
    if (request.url.includes("boards/flap")) return response.writeHead(307, { location: "/elsewhere" }).end();
    response.write(Buffer.alloc(10 << 20, " "));
  });
  await once(liar.listen(0, "127.0.0.1"), "listening");
  t.after(() => (site.stop(), liar.close(), liar.closeAllConnections()));

  const eve = await visit(site.address);
  await eve.choose("Boards");
  await untilWords(eve, /this copy has none/);
  assert.deepEqual(eve.requests.filter((url) => url.includes("api")), []);
  await fillIn(eve, "Address", `127.0.0.1:${liar.address().port}`);
  await untilWords(eve, /points to another address/);
  await eve.choose("Blocks");
  await untilWords(eve, /more than any answer/);
  assert.ok(!paths.includes("/elsewhere"));
  // The browser reports a redirect as a request, though it never makes it.
  eve.problems = eve.problems.filter((problem) => !problem.includes(`:${liar.address().port}/`));
  await eve.close();
});
