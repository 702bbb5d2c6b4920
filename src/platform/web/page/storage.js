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

/** The program's stored texts. It reads from a copy in memory and writes through to IndexedDB. */
export class Storage {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Map<string, { text: string, revision: number }>} */
  #texts = new Map();
  #writes = 0;
  // Keeps the copies in other tabs up to date, so that none overwrites a better score.
  #otherTabs = new BroadcastChannel("quarters");
  #onFailure;

  /** @param {() => void} onFailure */
  constructor(onFailure) {
    this.#onFailure = onFailure;
    this.#otherTabs.onmessage = ({ data: [name, text] }) => this.#remember(name, text);
  }

  /** @param {() => void} onFailure Called when a write turns out to have failed. */
  static async open(onFailure) {
    const storage = new Storage(onFailure);
    // Where storage is blocked the games still play, and each write reports that it failed.
    await storage.#load().catch(() => {});
    return storage;
  }

  async #load() {
    const opening = indexedDB.open("quarters", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(storeName);
    const database = await resultOf(opening);
    const store = database.transaction(storeName).objectStore(storeName);
    const [names, texts] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
    names.forEach((name, index) => this.#remember(String(name), texts[index]));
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
    this.#otherTabs.postMessage([name, text]);
    if (!this.#database) return false;
    try {
      const transaction = this.#database.transaction(storeName, "readwrite");
      if (text === undefined) transaction.objectStore(storeName).delete(name);
      else transaction.objectStore(storeName).put(text, name);
      transaction.onabort = this.#onFailure;
      transaction.commit();
      return true;
    } catch {
      return false;
    }
  }
}
