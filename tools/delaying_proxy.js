import { once } from "node:events";
import { connect, createServer } from "node:net";

/**
 * Stands before a port on loopback, and makes everything late but keeps it in order, as a long way does.
 * Times are in milliseconds. A round trip takes `roundTrip`, give or take `jitter`.
 * @param {number} port
 * @param {{ roundTrip: number, jitter: number }} way
 */
export async function delayingProxy(port, { roundTrip, jitter }) {
  /** @type {Set<import("node:net").Socket>} */
  const sockets = new Set();
  let seed = 1;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;

  /**
   * @param {import("node:net").Socket} from
   * @param {import("node:net").Socket} to
   */
  function carry(from, to) {
    /** @type {Promise<unknown>} */
    let last = Promise.resolve();
    const later = (/** @type {() => void} */ act) => {
      const delay = (roundTrip + jitter * (2 * random() - 1)) / 2;
      last = Promise.all([last, new Promise((done) => setTimeout(done, delay))]).then(act);
    };
    sockets.add(from.setNoDelay().on("error", () => {}));
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.on("close", () => later(() => to.end()));
  }

  const server = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    carry(near, far);
    carry(far, near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
  return {
    address,
    /** @param {string} link A room's link, which it makes lead through the proxy. */
    leading: (link) => address + new URL(link).hash,
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
