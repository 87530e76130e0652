// Runs the Python engine for a site with no server. It takes one request at a time, and saves before it answers.
import { Storage } from "./storage.js";

const HOME = "/games";
const DATABASE = `${HOME}/doorprize.db`;
const SOLVED = `${HOME}/solved`;
const BACKUP = "/backup";
const IDLE = 10000; // ms without a request, after which NumPy is loaded
const TELL_OF_SOLVING = 400; // ms between words to the page of how far a solve has got
const FULL = "This browser has no room left for the site, so that was not saved or played. Free some space, and try again.";
const UNSAVED = "This browser will not let the site keep your games, so that was not played. Allow it to store data, and reload.";

let site, storage, python, engine, numpy, idle;
let toldOfSolving = 0;
let queue = Promise.resolve();

const tell = (share) => postMessage({ loading: share });

async function download(path) {
  const response = await fetch(new URL(path, site.scope));
  if (!response.ok) throw new Error(`${path} is missing from the site`);
  return response.arrayBuffer();
}

/** Python's memory, once the engine is imported, is kept. A later visit starts from that. */
async function start(given) {
  [site, storage] = [given, new Storage(given.scope)];
  const indexURL = new URL(`${site.runtime}/`, site.scope).href;
  const sources = download(`${site.edition}/engine.zip`);
  const [{ loadPyodide }, kept] = await Promise.all([import(`${indexURL}pyodide.mjs`), storage.read("start").catch(() => ({}))]);
  const snapshot = kept[site.edition];
  tell(0.15);
  python = await loadPyodide({ indexURL, packageBaseUrl: indexURL, ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }) });
  tell(0.6);
  python.FS.writeFile("/engine.zip", new Uint8Array(await sources));
  python.runPython(`import shutil, sys; shutil.unpack_archive("/engine.zip", "/engine"); sys.path[:0] = ["/engine"]`);
  tell(0.7);
  if (!snapshot) {
    python.runPython("from doorprize.fronts.browser import Engine, warm_up; warm_up()");
    storage.replace("start", { [site.edition]: python.makeMemorySnapshot() }).catch(() => {});
  }
  python.FS.mkdirTree(SOLVED);
  for (const [name, table] of Object.entries(await storage.read("solved").catch(() => ({})))) {
    python.FS.writeFile(`${SOLVED}/${name}`, table);
  }
  engine = python.globals.get("Engine")(HOME, site.secret);
  globalThis.python = python; // for a debugger
  tell(1);
}

async function loadNumpy() {
  if (numpy) return;
  python.unpackArchive(await download(`${site.runtime}/numpy.whl`), "zip", { extractDir: "/engine" });
  python.runPython("import importlib; importlib.invalidate_caches(); import numpy");
  numpy = true;
}

/** Puts what was last saved in the engine's hands. */
function revert() {
  engine.close();
  python.FS.writeFile(DATABASE, storage.bytes);
}

function backUp() {
  const said = JSON.parse(engine.back_up(BACKUP));
  return said.error ? said : { body: python.FS.readFile(BACKUP) };
}

/** From a file's `bytes`, or by the `key` of a replaced database. Nothing is returned if another tab wrote first. */
async function restore({ bytes, key, carryOut }) {
  const source = key ? (await storage.replaced()).find((each) => each.key === key)?.bytes : bytes;
  if (!source) return { error: "Those games have already been put back." };
  // Someone with no games may still have house rules of their own.
  const me = JSON.parse(engine.answer("GET", "me", "")).body;
  python.FS.writeFile(BACKUP, source);
  const said = JSON.parse(engine.restore(BACKUP, carryOut, Boolean(key)));
  if (said.error || !carryOut) return said;
  const old = { games: said.body.replaced, keep: me?.has_something_to_keep !== false };
  if (await storage.saveRestored(python.FS.readFile(DATABASE), old, key)) return said;
}

/** One of the page's requests to the engine. Nothing is returned if it must be tried again. */
async function ask(method, path, body) {
  const said = JSON.parse(engine.answer(method, path, body ?? ""));
  const revision = storage.revision;
  if (said.needs === "numpy") await loadNumpy();
  else if (await storage.save(python.FS.readFile(DATABASE))) return { ...said, saved: storage.revision !== revision };
}

async function answer({ method, path, body }) {
  const [firstLook, restoresSeen] = [storage.revision < 0, storage.restores];
  if (await storage.catchUp()) revert();
  // After a restore in another tab, this page's game 3 may be quite another game.
  if (!firstLook && storage.restores !== restoresSeen) return { restored: true };
  if (method === "BACKUP") return backUp();
  if (method === "REPLACED") return { body: (await storage.replaced()).map(({ key, when, games }) => ({ key, when, games })) };
  const said = method === "RESTORE" ? await restore(body) : await ask(method, path, body);
  return said ?? answer({ method, path, body });
}

function explained(failure) {
  if (engine) revert();
  if (failure.name === "QuotaExceededError") return FULL;
  if (failure instanceof DOMException) return UNSAVED;
  console.warn(failure);
  return failure.name === "PythonError"
    ? "Something went wrong. Your games are safe."
    : "Part of the site could not be fetched. Check the connection, and try again.";
}

async function solve() {
  if (!engine?.solving) return;
  await loadNumpy();
  engine.solve();
  if (!engine.solving || performance.now() > toldOfSolving + TELL_OF_SOLVING) {
    toldOfSolving = performance.now();
    postMessage({ solving: true });
  }
  if (engine.solving) return void setTimeout(() => next(solve));
  const names = python.FS.readdir(SOLVED).filter((name) => name.endsWith(".table"));
  await storage.replace("solved", Object.fromEntries(names.map((name) => [name, python.FS.readFile(`${SOLVED}/${name}`)])));
}

const next = (work) => (queue = queue.then(work).catch((failure) => console.warn(failure)));

addEventListener("message", ({ data }) => {
  clearTimeout(idle);
  idle = setTimeout(() => next(() => engine && loadNumpy()), IDLE);
  next(async () => {
    const wasSolving = engine?.solving;
    try {
      if (!engine) await start(data.site);
      postMessage({ id: data.id, ...(await answer(data)) });
    } catch (failure) {
      postMessage({ id: data.id, error: explained(failure), broken: !engine });
    }
    if (!wasSolving) next(solve);
  });
});
