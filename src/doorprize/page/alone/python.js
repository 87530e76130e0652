// Starts Python in the worker, and gives it the rest of its files when they are wanted.
import { Download } from "./downloads.js";

const TO_PLAY = ["loader", "script", "packages", "wasm", "library", "engine"];
const FOR_THE_ODDS = ["numpy", "tables", "spare-library", "engine-libraries"];

// These paths are in Python's own file system, which is only in memory.
export const SHIPPED_TABLES = "/tables";
const ENGINE = "/engine.zip";
const PACKAGES = "/packages";
const SPARE_LIBRARY = "/spare-library.zip";

const addressOf = (bytes, type = "") => URL.createObjectURL(new Blob([bytes], { type }));
const importScript = (bytes) => import(addressOf(bytes, "text/javascript"));

/** Resolves to Pyodide, with the engine imported.
 * A snapshot of Python's memory is kept once that is done, and later visits start from it. */
export async function startPython(site, storage, { isRetry, onProgress }) {
  const snapshot = (await storage.read("start").catch(() => ({})))[site.edition];
  const isFirstStart = !snapshot;
  const download = new Download(site, TO_PLAY, { isRetry, onProgress: (progress) => onProgress({ ...progress, isFirstStart }) });
  const runtime = await fetchRuntime(download);

  // Python takes a while to start, and does not need the engine for that.
  const [{ python, wasRestored }, engine] = await Promise.all([boot(runtime, snapshot), download.fetch("engine")]);
  python.FS.writeFile(ENGINE, engine);
  globalThis.startedFromSnapshot = wasRestored; // for a debugger
  if (wasRestored) return python;

  python.runPython(`import sys; sys.path += ["${ENGINE}", "${PACKAGES}"]`);
  python.runPython("from doorprize.fronts.browser import Engine, warm_up; warm_up()");
  storage.keepSnapshot(site.edition, python.makeMemorySnapshot()).catch(() => {});
  return python;
}

/** Pyodide only logs a failure to fetch or compile its own files, and then waits for ever. So we do both for it. */
async function fetchRuntime(download) {
  const [loader, script, packages, wasm, library] = await Promise.all([
    download.fetch("loader").then(importScript),
    download.fetch("script").then(importScript),
    download.fetch("packages").then((bytes) => new TextDecoder().decode(bytes)),
    download.fetch("wasm").then((bytes) => WebAssembly.compile(bytes)),
    download.fetch("library").then(addressOf),
  ]);
  return { loader, script, packages, wasm, library };
}

async function boot(runtime, snapshot) {
  if (snapshot) {
    try {
      return { python: await load(runtime, { _loadSnapshot: snapshot }), wasRestored: true };
    } catch (failure) {
      console.warn(failure); // The snapshot only saves time, so it must never keep a player from their games.
    }
  }
  return { python: await load(runtime, { _makeSnapshot: true }), wasRestored: false };
}

function load({ loader, script, packages, wasm, library }, memory) {
  async function createPyodideModule(settings) {
    const module = await script.default(settings);
    // Pyodide starts with a fixed amount of memory, and does not grow it to hold a snapshot that is larger.
    const needed = memory._loadSnapshot?.length ?? 0;
    if (module.HEAP8.length < needed) module.growMemory(needed);
    return module;
  }
  return new Promise((resolve, reject) => {
    // Pyodide has no option that takes compiled code. It is given an address that holds nothing, and ours is put in.
    const indexURL = "data:,/";
    WebAssembly.instantiateStreaming = async (_nothing, imports) => {
      const instance = WebAssembly.instantiate(wasm, imports);
      instance.catch(reject);
      return { instance: await instance, module: wasm };
    };
    const options = { indexURL, stdLibURL: library, lockFileContents: packages, createPyodideModule };
    loader.loadPyodide({ ...options, ...memory }).then(resolve, reject);
  });
}

/** What the odds need, and a first throw does not: NumPy and the shipped tables.
 * The libraries that are seldom imported come with them. */
export class Odds {
  areInstalled = false;
  #fetching = null;
  #hasFailed = false;

  constructor(site, onProgress) {
    this.site = site;
    this.onProgress = onProgress;
  }

  /** Fetch the files, unless that has been done or begun. After a failure, the next call tries again. */
  fetch() {
    if (this.#fetching) return this.#fetching;
    const download = new Download(this.site, FOR_THE_ODDS, { isRetry: this.#hasFailed, onProgress: this.onProgress });
    this.#fetching = Promise.all(FOR_THE_ODDS.map((name) => download.fetch(name)));
    this.#fetching.catch(() => {
      this.#fetching = null;
      this.#hasFailed = true;
    });
    return this.#fetching;
  }

  async install(python) {
    if (this.areInstalled) return;
    const [numpy, tables, spareLibrary, libraries] = await this.fetch();
    python.unpackArchive(tables, "zip", { extractDir: SHIPPED_TABLES });
    for (const archive of [numpy, libraries]) python.unpackArchive(archive, "zip", { extractDir: PACKAGES });
    python.FS.writeFile(SPARE_LIBRARY, spareLibrary);
    python.runPython(`from doorprize.fronts.browser import complete_library; complete_library("${SPARE_LIBRARY}"); import numpy`);
    python.FS.unlink(SPARE_LIBRARY);
    this.areInstalled = true;
    this.#fetching = Promise.resolve([]); // Python has its own copies now.
  }
}
