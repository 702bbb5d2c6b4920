// What two people do to meet in a room that a page carries. Each is a PagePlayer or a BrowserWindowPlayer.

import assert from "node:assert/strict";
import { eventually } from "./player.js";
import { smallOutpost } from "./rooms.js";

// What a screen reader finds on a page, a line for each widget.
export const wordsOn = (player) => player.evaluate(() => [...document.querySelectorAll("#widgets > *")].map((one) => one.textContent).join("\n"));

export async function untilWords(player, pattern) {
  const match = await eventually(async () => (await wordsOn(player)).match(pattern)).catch(() => null);
  return match ?? assert.fail(`${pattern} never came; the page says:\n${await wordsOn(player)}`);
}

export async function fillIn(player, field, text) {
  await player.choose(new RegExp(`^${field}(:|$)`));
  await eventually(() => player.evaluate(() => document.activeElement.matches(".field")));
  await player.evaluate((typed) => document.execCommand("insertText", false, typed), text);
  await player.press("Enter");
}

export async function openRoom(host) {
  await host.choose("Together");
  await host.choose("Host in this page");
}

export async function invitationOf(host) {
  await host.choose(/^(Invite a(nother)? friend|Make a new invitation)/);
  return (await untilWords(host, /\S*#invite1-\w+/))[0];
}

// The friend's page is open already, and so is not loaded again.
export async function codeFor(friend, invitation, answer = /^Join($|, and)/) {
  await friend.evaluate((link) => void (location.href = link), invitation);
  await friend.choose(answer);
  return (await untilWords(friend, /code1-\w+/))[0];
}

export const pasteCode = (host, code) => fillIn(host, "Your friend's code", `Here it is: “${code}”.`);

export async function bring(host, friend) {
  await pasteCode(host, await codeFor(friend, await invitationOf(host)));
}

export async function start(host, friend) {
  await friend.choose("I am ready");
  await untilWords(host, /Everyone is ready/);
  await host.choose("Start");
  await Promise.all([host, friend].map((player) => player.until((view) => view?.tick > 0)));
}

// The last view, which must have one hash on both pages.
async function result(host, friend) {
  await Promise.all([host, friend].map((player) => player.untilButton("Play again")));
  const [ours, theirs] = await Promise.all([host.view(), friend.view()]);
  assert.equal(ours.hash, theirs.hash);
  await Promise.all([host, friend].map((player) => player.choose("Lobby")));
  return [ours.status, theirs.status];
}

export async function playBlocks(host, friend) {
  await host.choose("Blocks");
  await untilWords(friend, /^Blocks$/m);
  await start(host, friend);
  await eventually(async () => (await friend.view()).players[1].is_out || friend.press("Space"));
  assert.deepEqual(await result(host, friend), ["won", "lost"]);
}

export function dropFile(text) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "game.json"));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}

export async function chooseSetup(host, friend, setup) {
  await host.evaluate(dropFile, JSON.stringify(setup));
  await untilWords(friend, new RegExp(setup.name));
}

export async function startOutpost(host, friend) {
  await chooseSetup(host, friend, { ...smallOutpost, name: "Narrow" });
  await start(host, friend);
}

export async function endOutpost(host, friend) {
  await friend.choose("Pause");
  await friend.choose("Give up");
  await untilWords(friend, /You lose this game/);
  await friend.choose("Give up");
  assert.deepEqual(await result(host, friend), ["won", "lost"]);
}
