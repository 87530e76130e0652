// What a site keeps in the browser. The database is kept in pieces, so that a move writes only those that changed,
// and under a revision, so that a tab which is behind cannot write over another's move. A database that a restore
// has replaced is kept whole beside it.
const PIECE = 32768; // bytes
const REPLACED = "replaced "; // The key of a replaced database is this, and then the time.
const STORES = ["database", "solved", "start"]; // the games, the odds of house rules, and Python's memory

/** Resolves when a request, or a whole transaction, has succeeded. */
function done(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error ?? new Error("Nothing was saved."));
  });
}

async function counter(store, key) {
  return (await done(store.get(key))) ?? 0;
}

/** The keys of the pieces from this one on. Only pieces have numbers for keys. */
const piecesFrom = (first) => IDBKeyRange.bound(first, Infinity);

function inPieces(bytes) {
  const pieces = [];
  for (let start = 0; start < bytes.length; start += PIECE) pieces.push(bytes.subarray(start, start + PIECE));
  return pieces;
}

function joined(pieces) {
  const bytes = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  pieces.forEach((piece, place) => bytes.set(piece, place * PIECE));
  return bytes;
}

const areSame = (piece, other) => other !== undefined && indexedDB.cmp(piece, other) === 0;

export class Storage {
  revision = -1; // of `bytes`; it is -1 until they have been read
  restores = 0; // how many backups had been restored by then
  bytes = new Uint8Array();

  /** Sites on one host are told apart by their folders. */
  constructor(scope) {
    this.name = `doorprize ${scope}`;
  }

  async #connect() {
    const opening = indexedDB.open(this.name);
    opening.onupgradeneeded = () => {
      for (const name of STORES) opening.result.createObjectStore(name);
    };
    this.connection = await done(opening);
    this.connection.onversionchange = () => this.connection.close();
  }

  /** Begin a transaction on one store, and give that store. */
  async #open(name, mode = "readonly") {
    const begin = () => this.connection.transaction(name, mode, { durability: "strict" }).objectStore(name);
    try {
      return begin();
    } catch {
      // There is no connection yet, or a phone has closed it while it slept.
      await this.#connect();
      return begin();
    }
  }

  /** Resolves to whether another tab had written. If so, `bytes` are now what it wrote. */
  async catchUp() {
    const store = await this.#open("database");
    const revision = await counter(store, "revision");
    if (revision === this.revision) return false;
    this.bytes = joined(await done(store.getAll(piecesFrom(0))));
    this.restores = await counter(store, "restores");
    this.revision = revision;
    return true;
  }

  /** Save all of the database, or nothing. Resolves to false if another tab wrote first.
   * @param {Uint8Array} bytes @param {(store: IDBObjectStore) => void} [also] More to write in the same transaction. */
  async save(bytes, also) {
    const before = inPieces(this.bytes);
    const now = inPieces(bytes);
    const changed = [...now.keys()].filter((place) => !areSame(now[place], before[place]));
    if (!changed.length && now.length === before.length && !also) return true;

    const store = await this.#open("database", "readwrite");
    if ((await counter(store, "revision")) !== this.revision) return false;
    // Each piece is copied, or else the whole buffer behind it would be stored.
    for (const place of changed) store.put(now[place].slice(), place);
    store.delete(piecesFrom(now.length));
    store.put(this.revision + 1, "revision");
    also?.(store);
    await done(store.transaction);
    this.bytes = bytes;
    this.revision++;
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
    const store = await this.#open("database");
    const found = await done(store.getAll(IDBKeyRange.bound(REPLACED, `${REPLACED}~`)));
    return found.map((each) => ({ ...each, key: REPLACED + each.when })).reverse();
  }

  /** The odds of house rules, by the names of their files. */
  async solved() {
    const store = await this.#open("solved");
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    return Object.fromEntries(keys.map((key, place) => [key, values[place]]));
  }

  async hasSnapshot(edition) {
    const store = await this.#open("start");
    return Boolean(await done(store.count(edition)));
  }

  async snapshot(edition) {
    const store = await this.#open("start");
    return done(store.get(edition));
  }

  /** Keep Python's memory for one edition, in place of any other's. */
  async keepSnapshot(edition, snapshot) {
    const store = await this.#open("start", "readwrite");
    store.clear();
    store.put(snapshot, edition);
    await done(store.transaction);
  }

  /** @param {[string, Uint8Array][]} added Tables, each after its name. @param {string[]} dropped Names. */
  async keepSolved(added, dropped) {
    const store = await this.#open("solved", "readwrite");
    for (const [name, table] of added) store.put(table, name);
    for (const name of dropped) store.delete(name);
    await done(store.transaction);
  }
}
