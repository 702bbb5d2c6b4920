/**
 * @typedef {object} Entry The state of one of our entries in the browser's history.
 * @property {number} level How many of our entries lie before it.
 * @property {string} place Which screens are open, in the program's words.
 * @property {boolean} hasLink Whether one of them came from the link.
 */

/**
 * Keeps an entry in the browser's history for each open screen, so that Back goes up one and a reload comes back.
 * One entry that is pushed anew after each Back would not do: browsers skip those that no press has made.
 */
export class ScreenHistory {
  #page;
  #level = 0;
  /** @type {Entry | undefined} What the current entry holds. */
  #written;
  // While the browser has yet to carry out a history.go().
  #isTravelling = false;
  #hash = "";
  // A frame shares its history with the page around it, to which Back belongs.
  #ownsBack = self === top;

  /**
   * @param {Page} page
   * @param {() => void} onChange Called when the browser has changed the screen.
   */
  constructor(page, onChange) {
    this.#page = page;
    history.scrollRestoration = "manual";
    this.#level = history.state?.level ?? 0;
    if (history.state) this.#returnTo(history.state);
    else this.#openLink();
    addEventListener("popstate", () => {
      this.#arrive();
      this.follow();
      onChange();
    });
  }

  #openLink() {
    // A saved copy of the page has its link inside.
    const link = location.hash.length > 1 ? location.hash : document.documentElement.dataset.opens;
    if (link && this.#page.openLink(link)) this.#hash = location.hash;
  }

  /** @param {Entry} entry */
  #returnTo({ place, hasLink }) {
    this.#hash = location.hash;
    this.#page.returnTo(String(place));
    if (hasLink && this.#page.depth() === 0) this.#openLink();
  }

  #arrive() {
    /** @type {Entry | null} */
    const entry = history.state;
    const from = this.#level;
    this.#isTravelling = false;
    this.#written = undefined;
    // A link that is put into the address makes an entry with no state.
    this.#level = entry?.level ?? (this.#ownsBack ? from + 1 : 0);
    if (!entry) return this.#openLink();
    if (entry.level > from && this.#page.depth() === 0) return this.#returnTo(entry);

    for (let level = from; level > entry.level; --level) this.#page.goUp();
    // Back has closed only a dialog, so its screen gets its entry again.
    if (entry.level < from && this.#page.depth() > entry.level) this.#travelTo(Math.min(from, this.#page.depth()));
  }

  /** @param {number} level */
  #travelTo(level) {
    history.go(level - this.#level);
    this.#level = level;
    this.#isTravelling = true;
  }

  /** Brings the history and the address into line with the open screens. */
  follow() {
    if (this.#isTravelling) return;
    const depth = this.#ownsBack ? this.#page.depth() : 0;
    if (depth < this.#level) return this.#travelTo(depth);

    const now = { level: depth, place: this.#page.place(), hasLink: this.#page.isLinkOpen() };
    const written = this.#written;
    if (written?.level === now.level && written.place === now.place && written.hasLink === now.hasLink) return;

    const bare = location.href.replace(/#.*/s, "");
    const address = now.hasLink ? bare + this.#hash : bare;
    if (!written && this.#level < depth) history.replaceState({ level: this.#level, place: "", hasLink: false }, "", bare);
    if (this.#level === depth) history.replaceState(now, "", address);
    while (this.#level < depth) history.pushState({ ...now, level: ++this.#level }, "", address);
    this.#written = now;
  }
}
