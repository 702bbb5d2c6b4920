import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { inChromium } from "../support/both.js";
import { games, lastView, root, scratch } from "../support/command.js";
import { startServer } from "../support/rooms.js";
import { serveSite } from "../support/site.js";

const run = (program, ...args) =>
  execFileSync(program, args, { cwd: scratch, encoding: "utf8", env: { ...process.env, PATH: `${process.env.PATH}:/usr/sbin:/sbin` } });

function assertPlays(program) {
  for (const game of games) assert.deepEqual(JSON.parse(run(program, "bot", game, "--ticks", "300")), lastView(["bot", game, "--ticks", "300"]));
  run(program, "shot", "blocks", "--lang", "zh", "--size", "320x320", "--out", "installed.png");
}

test("the Debian package installs, and plays outside the checkout", async (t) => {
  run("cpack", "--config", join(root, "build/CPackConfig.cmake"), "-B", scratch);
  const deb = join(scratch, readdirSync(scratch).find((name) => name.endsWith(".deb")));
  // Whether apt could meet its needs is asked apart, since the root below has no other packages.
  assert.match(run("dpkg-deb", "--field", deb, "Depends"), /libsdl2/);
  assert.match(run("apt-get", "install", "--simulate", "--reinstall", deb), /Inst quarters/);

  const system = join(scratch, "system");
  mkdirSync(join(system, "var/lib/dpkg/updates"), { recursive: true });
  run("dpkg", `--root=${system}`, "--log=/dev/null", "--force-not-root", "--force-depends", "--install", deb);
  assertPlays(join(system, "usr/bin/quarters"));
  run("desktop-file-validate", join(system, "usr/share/applications/quarters.desktop"));
  assert.ok(existsSync(join(system, "usr/share/icons/hicolor/scalable/apps/quarters.svg")));

  const { address } = await startServer(t, [], join(system, "usr/bin/quarters"));
  assert.ok((await (await fetch(address)).text()).replace(" data-server", "") === readFileSync(join(root, "build/web/index.html"), "utf8"), "it serves the page");
  assert.match(readFileSync(join(system, "usr/lib/systemd/system/quarters.service"), "utf8"), /^ExecStart=quarters serve/m);
  assert.doesNotMatch(run("dpkg-deb", "--info", deb), /postinst/, "nothing enables the unit");

  const manual = readFileSync(join(system, "usr/share/man/man6/quarters.6"), "utf8");
  const commands = run(join(system, "usr/bin/quarters"), "--help").split("Subcommands:")[1].match(/^ {2}[a-z]+/gm);
  for (const command of commands) assert.ok(manual.includes(`.BI ${command.trim()} `), `the manual page lacks${command}`);
});

test("a clone builds and installs with plain CMake, and plays once the clone is gone", () => {
  const [clone, prefix] = [join(scratch, "clone"), join(scratch, "prefix")];
  run("git", "-c", "safe.directory=*", "-c", "advice.detachedHead=false", "clone", "--quiet", pathToFileURL(root).href, clone);
  // Unoptimised and by clang, which takes a fraction of the time.
  run("cmake", "-S", clone, "-B", join(clone, "build"), "-G", "Ninja", "-DCMAKE_BUILD_TYPE=None", "-DCMAKE_CXX_COMPILER=clang++");
  run("cmake", "--build", join(clone, "build"), "--parallel", String(availableParallelism()));
  run("cmake", "--install", join(clone, "build"), "--prefix", prefix);
  rmSync(clone, { recursive: true });
  assertPlays(join(prefix, "bin/quarters"));
});

const playsOffline = (host) => async ({ context }) => {
  run("cmake", "-E", "tar", "xf", join(root, "build/web/quarters-web.zip"));
  const site = await serveSite({ folder: scratch, ...host });
  const page = await context.newPage();
  try {
    await page.goto(`${site.address}index.html`);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
    assert.deepEqual([errors, JSON.parse(data).name], [[], "Quarters"]);
  } finally {
    site.stop();
  }
  for (const path of ["?again", "index.html"]) {
    await page.goto(`${site.address}${path}#flap`);
    await page.evaluate(() => quarters.ready);
    assert.equal(await page.evaluate(() => quarters.view().game), "flap");
  }
};

inChromium("the zip of the page", {
  "once it has been served it can be installed, and plays with the server gone": playsOffline({}),
  "and so it does from a host that redirects index.html to its folder": playsOffline({ redirectsIndex: true }),
});
