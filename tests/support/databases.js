// The two databases that a server can use. PostgreSQL is a cluster of our own, on loopback.

import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

/**
 * `args` are for `serve` and `admin`. `sql` runs statements, and returns what they print.
 * @typedef {{ args: string[], sql: (statements: string) => string }} Database
 */

/** @param {string} name */
function postgresProgram(name) {
  const newest = Math.max(...readdirSync("/usr/lib/postgresql").map(Number));
  return `/usr/lib/postgresql/${newest}/bin/${name}`;
}

/**
 * @param {string} folder
 * @returns {Database}
 */
export function sqliteIn(folder) {
  const words = ["-bail", "-cmd", ".timeout 10000", join(folder, "quarters.sqlite")];
  return { args: ["--data", folder], sql: (input) => execFileSync("sqlite3", words, { input, encoding: "utf8" }).trim() };
}

export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), "quarters-postgres-"));
  // It refuses to run as root, so then it is nobody's.
  const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const password = randomBytes(12).toString("hex");
  writeFileSync(join(folder, "password"), password, { mode: 0o600 });
  if (user) chownSync(join(folder, "password"), user.uid, user.gid);
  const layout = ["-D", "data", "-U", "quarters", "-A", "password", "--pwfile=password", "-E", "UTF8", "--no-locale", "--wal-segsize=1", "--no-sync"];
  execFileSync(postgresProgram("initdb"), layout, { cwd: folder, stdio: "pipe", ...user });

  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  const urlOf = (/** @type {string} */ name) => `postgresql://quarters:${password}@127.0.0.1:${port}/${name}`;
  const sqlIn = (/** @type {string} */ name) => (/** @type {string} */ input) =>
    execFileSync(postgresProgram("psql"), ["-XqAt", "-v", "ON_ERROR_STOP=1", urlOf(name)], { input, encoding: "utf8" }).trim();

  /** @type {import("node:child_process").ChildProcess | undefined} */
  let running;
  let databases = 0;
  process.on("exit", () => running?.kill("SIGQUIT"));
  const cluster = {
    /** No file of its may then grow beyond `mostBytes`. */
    async start(mostBytes = "unlimited") {
      // Only processes die here, so it need not wait for the disk (-F). After a crash it would flush every file.
      const settings = ["-D", "data", "-F", "-h", "127.0.0.1", "-p", `${port}`, "-k", ""];
      const child = spawn("prlimit", [`--fsize=${mostBytes}`, postgresProgram("postgres"), ...settings], { cwd: folder, stdio: ["ignore", "ignore", "pipe"], ...user });
      running = child;
      let log = "";
      await new Promise((resolve, reject) => {
        child.stderr.on("data", (text) => (log = log.slice(-2000) + text).includes("ready to accept connections") && resolve(undefined));
        child.on("close", () => reject(new Error(log)));
      });
    },
    /** With no checkpoint, as in a crash. */
    async crash() {
      const child = running;
      running = undefined;
      if (child?.kill("SIGQUIT")) await once(child, "close");
    },
    async remove() {
      await cluster.crash();
      rmSync(folder, { recursive: true, force: true });
    },
    /** @returns {Database} */
    newDatabase() {
      const name = `test${++databases}`;
      sqlIn("postgres")(`CREATE DATABASE ${name}`);
      return { args: ["--database", urlOf(name)], sql: sqlIn(name) };
    },
  };
  await cluster.start();
  return cluster;
}
