// What a site keeps in the browser. The database is kept in pieces, so that a move writes only those that changed,
// and under a revision, so that a tab which is behind cannot write over another's move.
const PIECE = 32768; // bytes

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
    this.revision = revision;
    return true;
  }

  /** All or nothing. False if another tab wrote first. */
  async save(bytes) {
    const [before, now] = [pieces(this.bytes), pieces(bytes)];
    const changed = [...now.keys()].filter((n) => !same(now[n], before[n]));
    if (!changed.length && now.length === before.length) return true;
    const transaction = await this.#begin("database", "readwrite");
    const store = transaction.objectStore("database");
    if (((await done(store.get("revision"))) ?? 0) !== this.revision) return false;
    for (const n of changed) store.put(now[n].slice(), n);
    store.delete(IDBKeyRange.bound(now.length, Infinity));
    store.put(this.revision + 1, "revision");
    await done(transaction);
    [this.bytes, this.revision] = [bytes, this.revision + 1];
    return true;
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
