// The configuration that ships, with only its ports, site and certificate changed.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { get } from "node:https";
import { join } from "node:path";
import { test as untimedTest } from "node:test";
import { root, scratch, scratchFile } from "../support/command.js";
import { assertFails, freePort, makeRoom, metric, start, statusOfUpgrade, until } from "../support/rooms.js";

const test = (name, body) => untimedTest(name, { timeout: 120_000 }, body);

function makeCertificate(name, names) {
  const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", `${name}.key`];
  const subject = ["-subj", `/CN=${name}`, "-addext", `subjectAltName=${names}`];
  execFileSync("openssl", ["req", "-x509", ...key, ...subject, "-out", `${name}.pem`], { cwd: scratch, stdio: "pipe" });
  return { name, ca: readFileSync(join(scratch, `${name}.pem`)), env: { SSL_CERT_FILE: join(scratch, `${name}.pem`) } };
}

const ours = makeCertificate("ours", "DNS:localhost");
const anothers = makeCertificate("anothers", "DNS:another.example,IP:127.0.0.1");

async function startSite(t, certificate = ours) {
  const ports = new Set();
  while (ports.size < 4) ports.add(await freePort());
  const [port, plainPort, ...inner] = ports;
  const page = scratchFile("page.html", "<p>Hello");
  const servers = ["a", "b"].map((name, index) => ({
    ...start(t, ["serve", "--name", name, "--port", `${inner[index]}`, "--page", page, "--address", "https://games.example.org/", "--allow-origin", "https://friend.example"]),
    address: `http://127.0.0.1:${inner[index]}/`,
  }));
  await Promise.all(servers.map((server) => server.next()));

  const site = readFileSync(join(root, "packaging/nginx.conf"), "utf8")
    .replace(/:803([12])\b/g, (_, number) => `:${inner[number - 1]}`)
    .replace(/listen \[::\].*/g, "")
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("listen 80", `listen 127.0.0.1:${plainPort}`)
    .replace(/\S+fullchain.pem/, join(scratch, `${certificate.name}.pem`))
    .replace(/\S+privkey.pem/, join(scratch, `${certificate.name}.key`));
  assert.doesNotMatch(site, /listen (?!127\.0\.0\.1:)/);
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`).join(" ");
  const whole = `daemon off; master_process off; pid nginx.pid; error_log stderr crit; events {} http { access_log off; ${folders}\n${site} }`;
  const nginx = spawn("/usr/sbin/nginx", ["-p", scratch, "-c", scratchFile("nginx.conf", whole)], { stdio: "inherit" });
  t.after(() => nginx.kill("SIGKILL"));

  const tls = { ca: certificate.ca, checkServerIdentity: () => undefined, agent: false };
  const statusOf = (path) =>
    new Promise((resolve) => get({ host: "127.0.0.1", port, path, ...tls }, (answer) => resolve(answer.resume().statusCode)).on("error", () => resolve(0)));
  await until(t, async () => (assert.equal(nginx.exitCode, null), (await statusOf("/health")) === 200));
  const upgrade = (path, options) => statusOfUpgrade(t, `wss://127.0.0.1:${port}${path}`, { ...tls, ...options });
  return { address: `https://localhost:${port}/`, port, servers, statusOf, upgrade };
}

const serverOf = ({ link }) => link.match(/#room=(\w+)\./)[1];

test("nginx spreads new rooms, finds each by its link, and passes over a server that stops", async (t) => {
  const { address, servers } = await startSite(t);
  const newRoom = () => makeRoom(t, address, "flap", ["--unpaced"], ours);
  const rooms = [await newRoom(), await newRoom()];
  assert.deepEqual(rooms.map(serverOf).sort(), ["a", "b"]);
  const players = rooms.flatMap(({ link }) => [0, 1].map(() => start(t, ["drive", link], ours)));
  await Promise.all(players.map((player) => player.next()));
  for (const server of servers) assert.equal(await metric(server.address, "games"), 1);

  servers[0].child.kill("SIGTERM");
  await until(t, async () => (await fetch(`${servers[0].address}health`)).status === 503);
  assert.deepEqual([await newRoom(), await newRoom()].map(serverOf), ["b", "b"]);
  for (const player of players) player.send({ commands: [{ do: "flap" }], ticks: 600 });
  for (const views of await Promise.all(players.map((player) => player.finish()))) assert.equal(views.at(-1).status, "lost");
  assert.equal((await servers[0].ended).status, 0);
  assert.equal(serverOf(await newRoom()), "b");
});

test("nginx keeps the metrics private, other sites' pages out, and one address to 64 connections", async (t) => {
  const { statusOf, upgrade } = await startSite(t);
  for (const path of ["/", "/index.html?x"]) assert.equal(await statusOf(path), 200, path);
  for (const path of ["/metrics", "//metrics", "/rooms/a/../../metrics", "/metrics?/../rooms/a", "/metrics/../rooms/a", "/rooms/c"])
    assert.equal(await statusOf(path), 404, path);

  const from = (origin, host = "games.example.org") => upgrade("/rooms/b", { origin, headers: { host } });
  assert.equal(await from("https://evil.example"), 403);
  assert.equal(await from("https://rebound.example", "rebound.example"), 403);
  assert.equal(await from("https://games.example.org"), 101);
  assert.equal(await from("https://friend.example"), 101);

  const statuses = await Promise.all(Array.from({ length: 70 }, () => upgrade("/rooms/a")));
  assert.deepEqual([...new Set(statuses)].sort(), [101, 429]);
  assert.ok(statuses.filter((status) => status === 101).length <= 62);
});

test("nginx passes on uploads of a few MiB, and each server has what the other was sent", async (t) => {
  const { address } = await startSite(t);
  const run = async (...args) => (await start(t, args, ours).finish())[0];
  // Noise cannot be packed.
  const shapes = [...Array(2000)].map(() => ({ kind: "polygon", x: 300, y: 50, points: [...Array(40)].map(() => [Math.random(), Math.random()]) }));
  const { link } = await run("share", scratchFile("noise.json", { game: "tether", shapes }), "--server", address);
  assert.ok(link.startsWith(address));
  const { link: small } = await run("share", "flap", "--server", address);
  for (let turn = 0; turn < 2; ++turn) assert.equal((await run("drive", small)).game, "flap");
});

test("a certificate that is not trusted, or is for another name, is refused", async (t) => {
  const room = (address, trusted) => start(t, ["room", "flap", "--server", address], trusted);
  const site = await startSite(t);
  await assertFails(room(site.address, anothers), /certificate is not trusted \(self.signed/);
  await assertFails(room(`https://127.0.0.1:${site.port}/`, ours), /certificate is not trusted \(IP address mismatch/);
  const other = await startSite(t, anothers);
  await assertFails(room(other.address, anothers), /certificate is not trusted \(hostname mismatch/);
  await room(`https://127.0.0.1:${other.port}/`, anothers).finish();
});
