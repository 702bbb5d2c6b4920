import assert from "node:assert/strict";
import { test } from "node:test";
import { pastEachLimit, underMemoryCap } from "../../bench/past_limits.js";
import { program, scratch } from "../support/command.js";

for (const [name, { make, says }] of Object.entries(pastEachLimit)) {
  test(`past the limit on ${name}, input is refused within 1 GB of memory`, () => {
    const { status, stdout, stderr } = underMemoryCap(program, make(scratch));
    assert.match(stderr + stdout, says);
    assert.equal(status, name === "a line to drive" ? 0 : 2);
  });
}
