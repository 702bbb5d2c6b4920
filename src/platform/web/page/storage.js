import { askToLast } from "./lasting.js";

const storeName = "files";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * The program's stored texts. It reads from a copy in memory and writes through to IndexedDB.
 * No write gets there without all that were made before it, so a thing that is moved is never in neither place.
 */
export class Storage {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {BroadcastChannel | undefined} Keeps the copies in other tabs up to date, so that none overwrites a better score. */
  #otherTabs;
  /** @type {Map<string, { text: string, revision: number }>} */
  #texts = new Map();
  #writes = 0;
  /** @type {Map<string, { text: string | undefined }>} The last write to each name, until the database is known to have it. */
  #unsaved = new Map();
  #saveIsDue = false;
  /** @type {boolean | undefined} True while the browser has yet to answer. */
  #lasts;
  #listener;

  /** @param {StorageListener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** @param {StorageListener} listener */
  static async open(listener) {
    const storage = new Storage(listener);
    // Where storage is blocked the games still play, and each write reports that it failed.
    await storage.#load().catch(() => {});
    return storage;
  }

  async #load() {
    const opening = indexedDB.open("quarters", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(storeName);
    const database = await resultOf(opening);
    const store = database.transaction(storeName).objectStore(storeName);
    const loading = Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]).then(([names, texts]) =>
      names.forEach((name, index) => this.#remember(String(name), texts[index])),
    );
    this.#otherTabs = new BroadcastChannel("quarters");
    this.#otherTabs.onmessage = async ({ data: [name, text] }) => {
      await loading;
      this.#remember(name, text);
      this.#unsaved.delete(name);
    };
    await loading;
    this.#database = database;
  }

  /**
   * @param {string} name
   * @param {string | undefined} text
   */
  #remember(name, text) {
    if (text === undefined) this.#texts.delete(name);
    else this.#texts.set(name, { text, revision: ++this.#writes });
  }

  /** @param {string} name */
  read(name) {
    return this.#texts.get(name)?.text;
  }

  /** @param {string} name */
  revision(name) {
    return this.#texts.get(name)?.revision ?? 0;
  }

  /** @param {string} folder */
  list(folder) {
    return [...this.#texts.keys()].filter((name) => name.startsWith(folder)).sort();
  }

  /** @param {string} name */
  remove(name) {
    this.write(name, undefined);
  }

  /**
   * @param {string} name
   * @param {string | undefined} text Undefined removes it.
   */
  write(name, text) {
    this.#remember(name, text);
    if (!this.#database) return false;
    this.#otherTabs?.postMessage([name, text]);
    this.#unsaved.set(name, { text });
    // All that one press or frame writes is one transaction.
    if (!this.#saveIsDue) queueMicrotask(() => this.#save().catch(this.#listener.onFailure));
    this.#saveIsDue = true;
    return true;
  }

  async #save() {
    this.#saveIsDue = false;
    const writes = [...this.#unsaved];
    const transaction = /** @type {IDBDatabase} */ (this.#database).transaction(storeName, "readwrite");
    for (const [name, { text }] of writes) {
      if (text === undefined) transaction.objectStore(storeName).delete(name);
      else transaction.objectStore(storeName).put(text, name);
    }
    transaction.commit();
    await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
    for (const [name, write] of writes) if (this.#unsaved.get(name) === write) this.#unsaved.delete(name);
  }

  makeLasting() {
    if (this.#lasts === undefined) {
      this.#lasts = this.#database !== undefined;
      if (this.#lasts) this.#ask();
    }
    return this.#lasts;
  }

  async #ask() {
    // Over plain HTTP there is no way to ask.
    this.#lasts = await askToLast().catch(() => false);
    if (!this.#lasts) this.#listener.onNotLasting();
  }
}
