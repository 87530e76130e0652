// What a site keeps in the browser. The database is kept in pieces, so that a move writes only those that changed,
// and under a revision, so that a tab which is behind cannot write over another's move. A database that a restore
// has replaced is kept whole beside it.
const PIECE = 32768; // bytes

const REPLACED = "replaced "; // begins the key of each, and the time follows

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error ?? new Error("Nothing was saved."));
  });
const pieces = (bytes) =>
  Array.from({ length: Math.ceil(bytes.length / PIECE) }, (_, n) => bytes.subarray(n * PIECE, (n + 1) * PIECE));
const same = (one, other) => other && indexedDB.cmp(one, other) === 0;

export class Storage {
  revision = -1; // of `bytes`
  restores = 0; // how many there had been by then
  bytes = new Uint8Array();

  /** Sites on one host are told apart by their folders. */
  constructor(scope) {
    this.name = `doorprize ${scope}`;
  }

  /** A phone may close the connection while it sleeps. */
  async #begin(stores, mode = "readonly") {
    try {
      return this.connection.transaction(stores, mode, { durability: "strict" });
    } catch {
      const opening = indexedDB.open(this.name);
      opening.onupgradeneeded = () => ["database", "solved", "start"].map((each) => opening.result.createObjectStore(each));
      this.connection = await done(opening);
      this.connection.onversionchange = () => this.connection.close();
      return this.connection.transaction(stores, mode, { durability: "strict" });
    }
  }

  /** Whether another tab had written. If so, `bytes` are now what it wrote. */
  async catchUp() {
    const store = (await this.#begin("database")).objectStore("database");
    const revision = (await done(store.get("revision"))) ?? 0;
    if (revision === this.revision) return false;
    const stored = await done(store.getAll(IDBKeyRange.bound(0, Infinity)));
    this.bytes = new Uint8Array(stored.reduce((sum, piece) => sum + piece.length, 0));
    stored.forEach((piece, n) => this.bytes.set(piece, n * PIECE));
    this.restores = (await done(store.get("restores"))) ?? 0;
    this.revision = revision;
    return true;
  }

  /** All or nothing. False if another tab wrote first.
   * @param {Uint8Array} bytes @param {(store: IDBObjectStore) => void} [also] More to write in the same transaction. */
  async save(bytes, also) {
    const [before, now] = [pieces(this.bytes), pieces(bytes)];
    const changed = [...now.keys()].filter((n) => !same(now[n], before[n]));
    if (!changed.length && now.length === before.length && !also) return true;
    const transaction = await this.#begin("database", "readwrite");
    const store = transaction.objectStore("database");
    if (((await done(store.get("revision"))) ?? 0) !== this.revision) return false;
    for (const n of changed) store.put(now[n].slice(), n);
    store.delete(IDBKeyRange.bound(now.length, Infinity));
    store.put(this.revision + 1, "revision");
    also?.(store);
    await done(transaction);
    [this.bytes, this.revision] = [bytes, this.revision + 1];
    return true;
  }

  /** Save a restored database, and keep the one that it replaces. False if another tab wrote first.
   * @param {{games: number | null, keep: boolean}} old Its games, and whether there is anything in it to keep.
   * @param {string} [putBack] The key of the replaced database that this is, which need not be kept twice. */
  async saveRestored(bytes, old, putBack) {
    const when = Date.now();
    const saved = await this.save(bytes, (store) => {
      if (old.keep) store.put({ when, games: old.games, bytes: this.bytes }, REPLACED + when);
      if (putBack) store.delete(putBack);
      store.put(this.restores + 1, "restores");
    });
    if (saved) this.restores++;
    return saved;
  }

  /** The databases that restores have replaced, the latest first. */
  async replaced() {
    const store = (await this.#begin("database")).objectStore("database");
    const found = await done(store.getAll(IDBKeyRange.bound(REPLACED, `${REPLACED}~`)));
    return found.map((each) => ({ ...each, key: REPLACED + each.when })).reverse();
  }

  /** One of the stores of what can be made again, by name. */
  async read(name) {
    const store = (await this.#begin(name)).objectStore(name);
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    return Object.fromEntries(keys.map((key, n) => [key, values[n]]));
  }

  async replace(name, entries) {
    const transaction = await this.#begin(name, "readwrite");
    transaction.objectStore(name).clear();
    for (const [key, value] of Object.entries(entries)) transaction.objectStore(name).put(value, key);
    await done(transaction);
  }
}
