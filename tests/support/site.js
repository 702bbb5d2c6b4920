import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { root } from "./command.js";

const types = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".svg": "image/svg+xml" };

// Chromium and Firefox are told to take this name for this machine, but do not trust it as they do 127.0.0.1.
export const plainHost = "quarters.test";

// A web host with the page at /games/. `pages` are more paths, each with its HTML.
export async function serveSite({ folder = join(root, "build/web/site"), redirectsIndex = false, pages = {}, headers = {} } = {}) {
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://host").pathname;
    const answer = (type, body) => response.writeHead(200, { "content-type": type, "cache-control": "no-store", ...headers }).end(body);
    if (path in pages) return answer("text/html", pages[path]);
    if (redirectsIndex && path === "/games/index.html") return response.writeHead(301, { location: "/games/" }).end();
    const file = join(folder, path.replace(/^\/games\/$/, "index.html").replace("/games/", ""));
    if (!path.startsWith("/games/") || !existsSync(file)) return response.writeHead(404).end();
    answer(types[extname(file)], readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    address: `${origin}/games/`,
    plainAddress: `http://${plainHost}:${server.address().port}/games/`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
