// How a server stands up to bad requests, and to too many.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { test as untimedTest } from "node:test";
import { lastView, scratch, scratchFile } from "../support/command.js";
import { assertRefused, crossing, field, flight, taken, vastField, visitor, whipping } from "../support/keeping.js";
import { assertFails, metric, start, startServer, until } from "../support/rooms.js";

const test = (name, body) => untimedTest(name, { timeout: 300_000 }, body);
const newServer = (t, args = []) => startServer(t, ["--data", mkdtempSync(join(scratch, "server-")), ...args]);
const from = (address, number, name = "") => visitor(address, name, { headers: { "x-forwarded-for": `192.0.2.${number}` } });

test("a bad request is told what is wrong", async (t) => {
  const { address } = await newServer(t);
  const someone = visitor(address);
  for (const path of ["nothing", "gallery?count=25", "gallery?order=best", "gallery?words=%z", "boards/flap-modern?after=x"])
    await assertRefused(someone.get(path), "bad_request", path);
  assert.match((await someone.call("POST", "links", { txt: "flap" })).detail, /"txt"/);
  assert.match((await someone.share({ game: "flap", gap: 1 })).detail, /^text: gap: /);
  await assertRefused(someone.call("POST", "links", { text: "x".repeat(8 << 20) }), "too_large");
  await assertRefused(visitor(address, "", { key: "short" }).share(field()), "no_key");
  assert.equal((await fetch(`${address}api/own`)).status, 401);
  assert.equal(await metric(address, "api_refusals_total"), 10);
  await assertFails(start(t, ["submit", "flap", "--server", address, "--name", "A"]), /setup/);
  await assertFails(start(t, ["share", "flap", "--server", "example"]), /expected an address/);
  await assertFails(start(t, ["serve", "--database", "mysql://a:secret@b"]), /^quarters: --database: expected a URL that begins with postgresql:\/\/\n$/);
});

test("other sites' pages follow the rules of the rooms, but any may open a short link", async (t) => {
  const page = scratchFile("page.html", '<!doctype html>\n<html lang="en">');
  const { address } = await newServer(t, ["--allow-origin", "https://friend.example", "--page", page]);
  const onPage = (origin) => visitor(address, "", { headers: { origin } });
  const { id } = await taken(onPage("https://friend.example").share(field()));
  for (const call of [(stranger) => stranger.share(field()), (stranger) => stranger.get("gallery")])
    await assertRefused(call(onPage("https://stranger.example")), "other_site");
  await taken(onPage("https://stranger.example").get(`links/${id}`));
  const { status, headers } = await fetch(`${address}api/entries`, { method: "OPTIONS", headers: { origin: "https://friend.example" } });
  assert.deepEqual([status, headers.get("access-control-allow-origin")], [200, "https://friend.example"]);
  assert.match(headers.get("access-control-allow-headers"), /Authorization/);
  assert.match(await (await fetch(address)).text(), /<html lang="en" data-server>/);
});

test("a costly replay is stopped, and one address's flood keeps no one else waiting", async (t) => {
  const { address, child, ended } = await newServer(t, ["--check-seconds", "1"]);
  const flooder = from(address, 1, "Flooder");
  await taken(flooder.publish("Vast", vastField, crossing(1, 0, vastField)));
  const costly = whipping(vastField);
  await assertRefused(flooder.submit(costly), "too_costly");

  const run = flight(1, 400);
  const refusals = [];
  for (let count = 0; count < 70; ++count) flooder.publish("Whip", { ...vastField, length: 1999 }, whipping(vastField, 2000)).then((answer) => refusals.push(answer.error), () => {});
  await until(t, () => refusals.includes("busy"));
  await taken(from(address, 2, "Other").submit(run));
  assert.ok((await metric(address, "checks_waiting")) > 0);
  child.kill("SIGINT");
  assert.equal((await ended).status, 0);
});

test("an address that sends too much is slowed, and another is not", async (t) => {
  const { address } = await newServer(t);
  const eager = from(address, 1);
  let count = 0;
  while ((await eager.call("DELETE", "nothing")).error !== "too_fast") assert.ok(++count < 5000);
  assert.ok(count >= 600);
  await taken(from(address, 2).share(field()));
});

test("a folder that cannot be written stops no room, and a server that keeps nothing yet makes no file", async (t) => {
  const broken = await startServer(t, ["--data", join(scratchFile("a-file", ""), "data")]);
  assert.ok(lastView(["room", "flap", "--server", broken.address]).link);
  await assertRefused(visitor(broken.address).share(field()), "unavailable");
  broken.child.kill("SIGTERM");
  assert.match((await broken.ended).stderr, /a-file.*Not a directory; rooms do not need it/);

  const { address } = await startServer(t);
  const file = join(scratch, "data/quarters-server/quarters.sqlite");
  await taken(visitor(address).get(""));
  assert.ok(!existsSync(file));
  await taken(visitor(address).share(field()));
  assert.ok(existsSync(file));
  assert.equal(lastView(["admin", "list"]).game, "tether");
});
