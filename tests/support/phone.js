// Options for a page on a phone, and a finger to play it with.

const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true, deviceScaleFactor: 1 });
export const upright = phone(390, 844);
export const sideways = phone(844, 390);

export async function fingerOn(player) {
  const session = await player.context.newCDPSession(player.page);
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const finger = {
    down: (x, y) => send("touchStart", [{ x, y }]),
    moveTo: (x, y) => send("touchMove", [{ x, y }]),
    // Each lands while those before it are still down, and no frame need pass between them.
    async downTogether(...places) {
      const points = places.map(([x, y], id) => ({ x, y, id }));
      await Promise.all(points.map((_, index) => send("touchStart", points.slice(0, index + 1))));
    },
    // A second finger taps while the first is down at the first place.
    async tapBeside([x, y], [otherX, otherY]) {
      const other = { x: otherX, y: otherY, id: 1 };
      await Promise.all([send("touchStart", [{ x, y, id: 0 }, other]), send("touchEnd", [other])]);
    },
    up: () => send("touchEnd", []),
    async tap(x, y) {
      await finger.down(x, y);
      await finger.up();
    },
    // The page gets one move a frame at most, so each waits for its frame.
    async stroke(first, ...rest) {
      await finger.down(...first);
      for (const place of rest) {
        await finger.moveTo(...place);
        await player.nextFrame();
      }
      await finger.up();
    },
  };
  return finger;
}
