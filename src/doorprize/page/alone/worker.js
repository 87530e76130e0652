// Runs the Python engine for a site with no server. It takes one request at a time, and saves before it answers.
import { Storage } from "./storage.js";

// These paths are in Python's own file system, which is only in memory.
const HOME = "/games";
const DATABASE = `${HOME}/doorprize.db`;
const SOLVED = `${HOME}/solved`;
const BACKUP = "/backup";

const IDLE = 10000; // ms without a request, after which NumPy is loaded in case it is needed
const TELL_OF_SOLVING = 400; // ms between messages that tell the page that more odds have been worked out
const TRY_AGAIN = null; // stands for an answer, when another tab wrote first or a package had to be loaded

const FULL = "This browser has no room left for the site, so that was not saved or played. Free some space, and try again.";
const UNSAVED = "This browser will not let the site keep your games, so that was not played. Allow it to store data, and reload.";
const FAULT = "Something went wrong. Your games are safe.";
const UNFETCHED = "Part of the site could not be fetched. Check the connection, and try again.";

let site; // what the build wrote into the page, with the site's address as its `scope`
let storage;
let python;
let engine; // the `Engine` of fronts/browser.py
let hasNumpy = false;
let idleTimer = 0;
let toldOfSolvingAt = 0;
let queue = Promise.resolve();

/** Do some work after all that was asked for before it. */
function inTurn(work) {
  queue = queue.then(work).catch((failure) => console.warn(failure));
}

const tellLoaded = (share) => postMessage({ loading: share });

/** What a store holds, or nothing if it cannot be read. */
const keptIn = (store) => storage.read(store).catch(() => ({}));

async function download(path) {
  const response = await fetch(new URL(path, site.scope));
  if (!response.ok) throw new Error(`${path} is missing from the site`);
  return response.arrayBuffer();
}

async function start(given) {
  site = given;
  storage = new Storage(site.scope);
  await startPython();
  python.FS.mkdirTree(SOLVED);
  for (const [name, table] of Object.entries(await keptIn("solved"))) python.FS.writeFile(`${SOLVED}/${name}`, table);
  engine = python.globals.get("Engine")(HOME, site.secret);
  globalThis.python = python; // for a debugger
  tellLoaded(1);
}

/** A snapshot of Python's memory is kept once the engine is imported, and later visits start from that. */
async function startPython() {
  const indexURL = new URL(`${site.runtime}/`, site.scope).href;
  const sources = download(`${site.edition}/engine.zip`);
  const [{ loadPyodide }, snapshots] = await Promise.all([import(`${indexURL}pyodide.mjs`), keptIn("start")]);
  const snapshot = snapshots[site.edition];
  tellLoaded(0.15);

  const load = (memory) => loadPyodide({ indexURL, packageBaseUrl: indexURL, ...memory });
  // The snapshot only saves time, so one that will not load must never keep a player from their games.
  const restored = snapshot && (await load(fromSnapshot(snapshot, indexURL)).catch((failure) => console.warn(failure)));
  python = restored || (await load({ _makeSnapshot: true }));
  tellLoaded(0.6);

  python.FS.writeFile("/engine.zip", new Uint8Array(await sources));
  python.runPython(`import shutil, sys; shutil.unpack_archive("/engine.zip", "/engine"); sys.path.insert(0, "/engine")`);
  tellLoaded(0.7);

  globalThis.startedFromSnapshot = Boolean(restored); // for a debugger
  if (restored) return;
  python.runPython("from doorprize.fronts.browser import Engine, warm_up; warm_up()");
  storage.replace("start", { [site.edition]: python.makeMemorySnapshot() }).catch(() => {});
}

/** Pyodide starts with a fixed amount of memory, and does not grow it to hold a snapshot that is larger. */
function fromSnapshot(snapshot, indexURL) {
  async function createPyodideModule(settings) {
    const module = await (await import(`${indexURL}pyodide.asm.mjs`)).default(settings);
    if (module.HEAP8.length < snapshot.length) module.growMemory(snapshot.length);
    return module;
  }
  return { _loadSnapshot: snapshot, createPyodideModule };
}

async function loadNumpy() {
  if (hasNumpy) return;
  python.unpackArchive(await download(`${site.runtime}/numpy.whl`), "zip", { extractDir: "/engine" });
  python.runPython("import importlib; importlib.invalidate_caches(); import numpy");
  hasNumpy = true;
}

/** Give the engine the database as it was last saved. */
function revert() {
  engine.close();
  python.FS.writeFile(DATABASE, storage.bytes);
}

function backUp() {
  const said = JSON.parse(engine.back_up(BACKUP));
  if (said.error) return said;
  return { body: python.FS.readFile(BACKUP) };
}

/** List the databases that restores have replaced, without their bytes. */
async function listReplaced() {
  const replaced = await storage.replaced();
  return { body: replaced.map(({ key, when, games }) => ({ key, when, games })) };
}

async function replacedBytes(key) {
  const replaced = await storage.replaced();
  return replaced.find((each) => each.key === key)?.bytes;
}

/** Restore from a file's `bytes`, or by the `key` of a replaced database. */
async function restore({ bytes, key, carryOut }) {
  const source = key ? await replacedBytes(key) : bytes;
  if (!source) return { error: "Those games have already been put back." };
  // Someone with no games may still have house rules of their own. A database that cannot be read is kept too.
  const me = JSON.parse(engine.answer("GET", "me", "")).body;
  const worthKeeping = !me || me.has_something_to_keep;

  python.FS.writeFile(BACKUP, source);
  const said = JSON.parse(engine.restore(BACKUP, carryOut, Boolean(key)));
  if (said.error || !carryOut) return said;
  const old = { games: said.body.replaced, keep: worthKeeping };
  const saved = await storage.saveRestored(python.FS.readFile(DATABASE), old, key);
  return saved ? said : TRY_AGAIN;
}

/** Put one of the requests that a server would get to the engine, and save what it changed. */
async function ask(method, path, body) {
  const said = JSON.parse(engine.answer(method, path, body ?? ""));
  if (said.needs === "numpy") {
    await loadNumpy();
    return TRY_AGAIN;
  }
  const revision = storage.revision;
  const saved = await storage.save(python.FS.readFile(DATABASE));
  return saved ? { ...said, saved: storage.revision !== revision } : TRY_AGAIN;
}

async function tryToAnswer({ method, path, body }) {
  const isFirstLook = storage.revision < 0;
  const restoresSeen = storage.restores;
  if (await storage.catchUp()) revert();
  // After a restore in another tab, this page's game 3 may be quite another game.
  if (!isFirstLook && storage.restores !== restoresSeen) return { restored: true };
  if (method === "BACKUP") return backUp();
  if (method === "REPLACED") return listReplaced();
  if (method === "RESTORE") return restore(body);
  return ask(method, path, body);
}

function inWords(failure) {
  if (failure.name === "QuotaExceededError") return FULL;
  if (failure instanceof DOMException) return UNSAVED;
  console.warn(failure);
  return failure.name === "PythonError" ? FAULT : UNFETCHED;
}

async function answer(request) {
  try {
    if (!engine) await start(request.site);
    let said = TRY_AGAIN;
    while (said === TRY_AGAIN) said = await tryToAnswer(request);
    return said;
  } catch (failure) {
    if (engine) revert();
    return { error: inWords(failure), broken: !engine };
  }
}

/** Work on the odds of new rules for a moment, and then let any requests in before going on. */
async function solveSome() {
  if (!engine?.solving) return;
  await loadNumpy();
  engine.solve();
  if (!engine.solving || performance.now() > toldOfSolvingAt + TELL_OF_SOLVING) {
    toldOfSolvingAt = performance.now();
    postMessage({ solving: true });
  }
  if (engine.solving) setTimeout(() => inTurn(solveSome));
  else await keepSolved();
}

function keepSolved() {
  const names = python.FS.readdir(SOLVED).filter((name) => name.endsWith(".table"));
  const tables = names.map((name) => [name, python.FS.readFile(`${SOLVED}/${name}`)]);
  return storage.replace("solved", Object.fromEntries(tables));
}

async function loadNumpyEarly() {
  if (engine) await loadNumpy();
}

addEventListener("message", ({ data: request }) => {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => inTurn(loadNumpyEarly), IDLE);
  inTurn(async () => {
    const wasSolving = engine?.solving;
    postMessage({ id: request.id, ...(await answer(request)) });
    if (!wasSolving) inTurn(solveSome);
  });
});
