// Holds our fumen code against tetris-fumen, in both directions.

import assert from "node:assert/strict";
import { test } from "node:test";
import fumen from "tetris-fumen";
import { lastView, quartersCommand, scratchFile } from "../support/command.js";

const { Field, decoder, encoder } = fumen;
const pieces = "IJLOSTZ";
const names = ["", "An opener", "100% (sure); #1?", "开局 é 😀", "#Q=[](T)"];

function dice(seed) {
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const oneOf = (list) => list[below(list.length)];
  const text = (letters, length) => Array.from({ length }, () => oneOf(letters)).join("");
  const board = (rows) => Array.from({ length: rows }, (_, y) => (y === 0 ? "#" + text("..#T", 9) : text(oneOf(["....#" + pieces, "#########.", "."]), 10)));
  return { below, oneOf, text, board };
}

const fieldOf = (board, waiting = "") => Field.create(board.join("").replaceAll(".", "_").replaceAll("#", "X"), waiting || undefined);

function boardOf({ field }) {
  const rows = field.str({ reduced: true, garbage: false }).replaceAll("_", ".").replaceAll("X", "#");
  return rows ? rows.split("\n") : [];
}

function pagesOf(text) {
  const { status, stderr, lines } = quartersCommand(["fumen", scratchFile("fumen.txt", text)]);
  assert.equal(status, 0, stderr);
  return lines;
}

test("fumen: what we write is what tetris-fumen writes, and reads back", () => {
  const { below, oneOf, text, board } = dice(1);
  for (let round = 0; round < 25; ++round) {
    const setup = { game: "blocks", board: board(round % 21), queue: text(pieces, below(3) * 6), hold: oneOf([undefined, "T", "I"]), name: oneOf(names) };
    const written = lastView(["fumen", scratchFile("setup.json", setup)]).fumen;

    const [page, ...others] = decoder.decode(written);
    assert.deepEqual([boardOf(page), others], [setup.board, []]);
    const quiz = `#Q=[${setup.hold ?? ""}](${setup.queue.slice(0, 1)})${setup.queue.slice(1)}`;
    if (setup.queue) assert.equal(page.comment.replace("; #Q", ";#Q"), setup.name ? `${quiz};${setup.name}` : quiz);
    assert.equal(written, encoder.encode([{ field: fieldOf(setup.board), comment: page.comment }]));

    const [back] = pagesOf(written);
    assert.deepEqual([back.board, back.queue, back.hold, back.name ?? ""], [setup.board, setup.queue, setup.hold, setup.name]);
  }
});

test("fumen: every page is read as tetris-fumen reads it, through locks, clears, rises and mirrors", () => {
  const { below, oneOf, text, board } = dice(2);
  for (let round = 0; round < 12; ++round) {
    const pages = Array.from({ length: 70 }, (_, index) => {
      const repaints = round % 4 > 0 ? index % 5 === 0 : index === 0;
      const waiting = repaints ? text("X_", 10) : "";
      return {
        field: repaints ? fieldOf(board(below(8)), waiting) : undefined,
        operation: { type: oneOf(pieces), rotation: oneOf(["spawn", "right", "reverse", "left"]), x: 2 + below(6), y: 2 + below(4) },
        comment: below(6) === 0 ? oneOf(names.slice(0, 4)) : undefined,
        flags: { lock: below(5) > 0, mirror: below(4) === 0, rise: repaints && below(2) === 0 },
      };
    });
    const written = encoder.encode(pages);
    const theirs = decoder.decode(written);
    const ours = pagesOf(written);
    assert.deepEqual(ours.map((page) => [page.board, page.name ?? ""]), theirs.map((page) => [boardOf(page), page.comment]));
    assert.equal(ours[0].queue, theirs.filter((page) => page.flags.lock || page.index === 69).map((page) => page.operation.type).join(""));
  }
});

test("fumen: a quiz is followed from page to page, through holds, until the held piece is the last", () => {
  const operations = [..."ITJSZO"].map((type, index) => ({ type, rotation: "spawn", x: 4, y: 2 * index }));
  const written = encoder.encode(operations.map((operation, index) => ({ operation, comment: index === 0 ? "#Q=[](T)IOJSZ" : undefined })));
  assert.deepEqual(
    pagesOf(written).map(({ hold, queue }) => `#Q=[${hold ?? ""}](${queue[0]})${queue.slice(1)}`),
    decoder.decode(written).map((page) => page.comment),
  );
});

test("fumen: an address, a wrapped text and a saved file give the same as the bare string", () => {
  const bare = encoder.encode([{ field: fieldOf(dice(3).board(9)), comment: "a/b+c" }]);
  const forms = [`https://example.org/?${bare}`, `https://example.org/#?d=${encodeURIComponent(bare)}&lng=en`, `\ufeff ${bare.replaceAll("?", "?\r\n")}\r\n`, bare.replace("v115", "m115") + "#english.js"];
  for (const form of forms) assert.deepEqual(pagesOf(form), pagesOf(bare));
});

test("fumen: version 110 is read too", () => {
  const old = "v110@neF3tbxfI7eAAAA";
  assert.deepEqual(pagesOf(old).map((page) => page.board), decoder.decode(old).map(boardOf));
});

test("fumen: a bad one gets a message that names the place", () => {
  const tall = encoder.encode([{ field: fieldOf(Array(21).fill("#.........")) }]);
  for (const [text, message] of [
    ["v115@vh!AgH", 'bad.txt: page 1: character 8: "!" cannot be part of a fumen'],
    ["v115@vhAAgHvhAAg", "bad.txt: page 2: character 16: the fumen ends here, in the middle of a page"],
    ["v115@", "bad.txt: page 1: character 5: the fumen ends here, in the middle of a field"],
    ["v115@AAvhAAgH", "bad.txt: page 1: character 6: the cell in column 1, row 23 from the floor has no such colour"],
    ["v115@AevhAAgH", "bad.txt: page 1: character 8: the field has too many cells"],
    ["v115@vhARAA", "bad.txt: page 1: character 9: the I piece lies outside the field"],
    ["see v105@abc", "bad.txt: character 5: it is a fumen of version 105"],
    [tall, "bad.txt: page 1: row 21 from the floor has cells, and the well has 20 rows"],
  ]) {
    scratchFile("bad.txt", text);
    for (const command of ["fumen", "edit"]) {
      const { status, stderr } = quartersCommand([command, "bad.txt"]);
      assert.equal(status, 2);
      assert.ok(stderr.includes(message), stderr);
    }
  }
});
