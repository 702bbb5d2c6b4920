import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { startXvfb } from "../../tools/xvfb.js";
import { program, quartersCommand, scratch } from "../support/command.js";

test("drive --watch answers as drive does, and ends with its input", async () => {
  const input = '{"commands":[{"do":"flap"}],"ticks":11}\n\n{"commands":[{"do":"fly"}]}\n{"ticks":500}\n{}\n';
  const xvfb = await startXvfb();
  const env = { ...process.env, DISPLAY: xvfb.display, WAYLAND_DISPLAY: "", XDG_DATA_HOME: scratch, SDL_AUDIODRIVER: "dummy" };
  const { status, stdout } = spawnSync(program, ["drive", "flap", "--watch"], { input, env, encoding: "utf8", timeout: 120_000 });
  await xvfb.stop();
  assert.deepEqual([status, stdout], [0, quartersCommand(["drive", "flap"], input).stdout]);
});
