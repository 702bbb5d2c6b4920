// Serves the page on this machine alone: serve.js FILE [PORT]

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";

const [file, wantedPort = "8025"] = process.argv.slice(2);

const server = createServer(async (request, response) => {
  if (!/^\/(index\.html)?(\?|$)/.test(request.url ?? "")) return void response.writeHead(404).end();
  // Read each time, so that a new build shows on reload.
  const page = await readFile(file).catch(() => undefined);
  response.writeHead(page ? 200 : 404, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" }).end(page);
});

server.on("listening", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Quarters is at  http://localhost:${port}/

The whole program is one file, which you can copy and open anywhere:
  ${file}

Pick a game with the mouse, or with the arrows and Enter. Each game shows its controls.
Esc pauses, R restarts and F11 fills the screen. Add #flap to the address to open that game.

In a terminal, "./run play blocks --terminal" plays blocks, and "./run drive flap" takes typed commands.
Ctrl-C stops this server.`);
});

// If the port is taken, any free one will do.
server.once("error", () => server.listen(0, "127.0.0.1"));
server.listen(Number(wantedPort), "127.0.0.1");
