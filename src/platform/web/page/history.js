/**
 * @typedef {object} Entry The state of one of our entries in the browser's history.
 * @property {number} visit Tells our entries from those of an earlier visit in the same tab.
 * @property {number} level How many of our entries lie before it.
 * @property {boolean} hasLink Whether one of its screens came from the link.
 */

// The open screens are noted as the page is left, when it is too late to change its entry.
const placeName = `quarters place ${location.pathname}`;
const labelOf = (/** @type {Entry} */ { visit, level }) => `${visit} ${level} `;

/**
 * Keeps an entry in the browser's history for each open screen, so that Back goes up one and a reload comes back.
 * One entry that is pushed anew after each Back would not do: browsers skip those that no press has made.
 */
export class ScreenHistory {
  #page;
  #pause;
  /** @type {Entry} The one that the browser is at, or is on its way to. */
  #entry = history.state ?? { visit: Math.random(), level: 0, hasLink: false };
  #isWritten = false;
  // While the browser has yet to carry out a history.go().
  #isTravelling = false;
  #hash = location.hash;
  // A frame shares its history with the page around it, to which Back belongs.
  #ownsBack = self === top;

  /**
   * @param {Page} page
   * @param {() => void} pause Tells the program that the player is away, which stores a game in progress.
   */
  constructor(page, pause) {
    this.#page = page;
    this.#pause = pause;
    if (history.state) this.#returnTo(history.state);
    else this.#openLink();
    addEventListener("popstate", () => this.#arrive(history.state));
  }

  #openLink() {
    // A saved copy of the page has its link inside.
    const link = location.hash.length > 1 ? location.hash : document.documentElement.dataset.opens;
    if (link && this.#page.openLink(link)) this.#hash = location.hash;
  }

  /** Notes which screens are open, for a reload or for Forward. */
  notePlace() {
    if (this.#page.depth() === 0 && this.#ownsBack) return;
    try {
      sessionStorage.removeItem(placeName);
      sessionStorage.setItem(placeName, labelOf(this.#entry) + this.#page.place());
    } catch {
      // Where storage is blocked, a reload opens the link again, or the menu.
    }
  }

  /** @param {Entry} entry */
  #placeOf(entry) {
    try {
      const noted = sessionStorage.getItem(placeName);
      return noted?.startsWith(labelOf(entry)) ? noted.slice(labelOf(entry).length) : "";
    } catch {
      return "";
    }
  }

  /** @param {Entry} entry */
  #returnTo(entry) {
    this.#hash = location.hash;
    this.#page.returnTo(this.#placeOf(entry));
    if (entry.hasLink && this.#page.depth() === 0) this.#openLink();
  }

  /** @param {Entry | null} entry A link that is put into the address makes one with no state. */
  #arrive(entry) {
    const from = this.#entry.level;
    const level = entry?.level ?? (this.#ownsBack ? from + 1 : 0);
    if (level < from) this.#pause();
    this.#entry = { ...this.#entry, level };
    this.#isTravelling = this.#isWritten = false;

    if (!entry) this.#openLink();
    else if (level > from && this.#page.depth() === 0) this.#returnTo(entry);
    for (let step = level; step < from; ++step) this.#page.goUp();
    // Back has closed only a dialog, so its screen gets its entry again.
    if (level < from && this.#page.depth() > level) this.#travelTo(Math.min(from, this.#page.depth()));
    this.follow();
  }

  /** @param {number} level */
  #travelTo(level) {
    history.go(level - this.#entry.level);
    this.#entry.level = level;
    this.#isTravelling = true;
  }

  /** Brings the history and the address into line with the open screens. */
  follow() {
    if (this.#isTravelling) return;
    const entry = this.#entry;
    const depth = this.#ownsBack ? this.#page.depth() : 0;
    const hasLink = this.#page.isLinkOpen();
    if (depth < entry.level) return this.#travelTo(depth);
    if (this.#isWritten && depth === entry.level && hasLink === entry.hasLink) return;

    const bare = location.href.replace(/#.*/s, "");
    const address = hasLink ? bare + this.#hash : bare;
    if (depth > entry.level && !this.#isWritten) history.replaceState({ ...entry, hasLink: false }, "", bare);
    entry.hasLink = hasLink;
    if (depth === entry.level) history.replaceState(entry, "", address);
    while (entry.level < depth) history.pushState({ ...entry, level: ++entry.level }, "", address);
    this.#isWritten = true;
  }
}
