// Starts Python in the worker, and gives it the rest of its files when they are wanted.
import { Download } from "./downloads.js";

const TO_PLAY = ["loader", "script", "packages", "wasm", "library", "engine"];
const FOR_THE_ODDS = ["numpy", "tables", "spare-library", "engine-libraries"];

// Every archive is unpacked into this folder of Python's own file system, which is only in memory. Python could import
// from a zip, but it then compiles each module twice.
const LIBRARY = "/library";
const LOOK_AFRESH = "import sys; sys.path_importer_cache.clear()"; // Python remembers what each folder held.

const importScript = (bytes) => import(URL.createObjectURL(new Blob([bytes], { type: "text/javascript" })));
const asText = (bytes) => new TextDecoder().decode(bytes);

/** Write the files of an archive that fronts/site/packing.py made. */
function unpackInto(files, archive) {
  const endOfListing = archive.indexOf("\n".charCodeAt(0));
  let start = endOfListing + 1;
  for (const [name, size] of JSON.parse(asText(archive.subarray(0, endOfListing)))) {
    const path = `${LIBRARY}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, archive.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}

/** Resolves to Pyodide, with the engine imported.
 * A snapshot of Python's memory is kept once that is done, and later visits start from it. */
export async function startPython(site, storage, { isRetry, onProgress }) {
  const isFirstStart = !(await storage.hasSnapshot(site.edition).catch(() => false));
  const download = new Download(site, TO_PLAY, { isRetry, onProgress: (progress) => onProgress({ ...progress, isFirstStart }) });
  const [runtime, snapshot] = await Promise.all([fetchRuntime(download), storage.snapshot(site.edition).catch(() => null)]);

  // Python takes a while to start, and does not need the engine for that.
  const [{ python, wasRestored }, engine] = await Promise.all([boot(runtime, snapshot), download.fetch("engine")]);
  unpackInto(python.FS, engine);
  globalThis.startedFromSnapshot = wasRestored; // for a debugger
  if (wasRestored) return python;

  python.runPython(LOOK_AFRESH);
  python.runPython("from doorprize.fronts.site.browser import Engine, warm_up; warm_up()");
  storage.keepSnapshot(site.edition, python.makeMemorySnapshot()).catch(() => {});
  return python;
}

/** Pyodide only logs a failure to fetch or compile its own files, and then waits for ever. So we do both for it. */
async function fetchRuntime(download) {
  const [loader, script, packages, wasm, library] = await Promise.all([
    download.fetch("loader").then(importScript),
    download.fetch("script").then(importScript),
    download.fetch("packages").then(asText),
    download.fetch("wasm").then((bytes) => WebAssembly.compile(bytes)),
    download.fetch("library"),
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
    // Pyodide has no option that takes compiled code, so ours is put in where it compiles its own.
    WebAssembly.instantiateStreaming = async (_nothing, imports) => {
      const instance = WebAssembly.instantiate(wasm, imports);
      instance.catch(reject);
      return { instance: await instance, module: wasm };
    };
    const options = {
      indexURL: "data:,/", // It insists on fetching its files from somewhere. This address holds nothing.
      lockFileContents: packages,
      fsInit: (files) => unpackInto(files, library),
      env: { PYTHONPATH: LIBRARY, PYTHONDONTWRITEBYTECODE: "1" },
      createPyodideModule,
    };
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
    for (const archive of await this.fetch()) unpackInto(python.FS, archive);
    python.runPython(LOOK_AFRESH);
    python.runPython("import numpy");
    this.areInstalled = true;
  }
}
