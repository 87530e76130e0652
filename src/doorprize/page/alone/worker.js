// Runs the Python engine for a site with no server. It takes one request at a time, and saves before it answers.
import { Cut } from "./downloads.js";
import { Odds, startPython } from "./python.js";
import { Storage } from "./storage.js";

// These paths are in Python's own file system, which is only in memory.
const HOME = "/games";
const DATABASE = `${HOME}/doorprize.db`;
const SOLVED = `${HOME}/solved`;
const BACKUP = "/backup";

const IDLE = 10000; // ms after an answer with no new request, when the odds are loaded in case they are needed
const TELL_OF_SOLVING = 400; // ms between messages that tell the page that more odds have been worked out
const TRY_AGAIN = null; // stands for an answer, when another tab wrote first
const NEEDS_THE_ODDS = ["ImportError", "ModuleNotFoundError", "NotFetched"]; // what Python raises until they are installed

const FULL = "This browser has no room left for the site, so that was not saved or played. Free some space, and try again.";
const UNSAVED = "This browser will not let the site keep your games, so you cannot play here yet. Allow it to store data, and reload.";
const FAULT = "Something went wrong. Your games are safe.";
const UNFETCHED = "That needs a part of the site which could not be downloaded. Check the connection, and try again.";

let storage;
let python;
let odds;
let engine; // the `Engine` of fronts/site/browser.py
let keptTables = []; // the names of the solved tables that this tab has read from storage, or written to it
let idleTimer = 0;
let toldOfSolvingAt = 0;
let isSolving = false;
let queue = Promise.resolve();

/** Do some work after all that was asked for before it, and resolve to its result. */
function inTurn(work) {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

/** @param {{site: any, isRetry: boolean}} given `site` is what the build wrote into the page, with its `scope`. */
async function start({ site, isRetry }) {
  storage = new Storage(site.scope);
  python = await startPython(site, storage, { isRetry, onProgress: (progress) => postMessage({ progress }) });
  odds = new Odds(site, (progress) => postMessage({ progress: { ...progress, areTheOdds: true } }));
  const solved = await storage.solved().catch(() => ({}));
  python.FS.mkdirTree(SOLVED);
  for (const [name, table] of Object.entries(solved)) python.FS.writeFile(`${SOLVED}/${name}`, table);
  keptTables = Object.keys(solved);
  engine = python.globals.get("Engine")(HOME, site.secret, site.tables);
  globalThis.python = python; // for a debugger
}

/** Other requests go on being answered while the files are fetched. */
async function loadOdds() {
  await odds.fetch();
  await inTurn(() => odds.install(python));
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

/** Whatever goes wrong, the engine is left with what was last saved. */
async function answerOrRevert(request) {
  try {
    let said = TRY_AGAIN;
    while (said === TRY_AGAIN) said = await tryToAnswer(request);
    return said;
  } catch (failure) {
    if (!needsTheOdds(failure)) revert();
    throw failure;
  }
}

const needsTheOdds = (failure) => !odds.areInstalled && NEEDS_THE_ODDS.includes(failure.type);

async function answer(request) {
  try {
    return await inTurn(() => answerOrRevert(request));
  } catch (failure) {
    if (!needsTheOdds(failure)) throw failure;
  }
  postMessage({ waitsForTheOdds: request.id });
  await loadOdds();
  return inTurn(() => answerOrRevert(request));
}

function inWords(failure) {
  if (failure.name === "QuotaExceededError") return FULL;
  if (failure instanceof DOMException) return UNSAVED;
  console.warn(failure);
  return failure instanceof Cut ? UNFETCHED : FAULT;
}

/** Work out the odds of any new rules a moment at a time, and let requests in between. */
async function solve() {
  if (isSolving || !engine.solving) return;
  isSolving = true;
  try {
    await loadOdds();
    while (engine.solving) {
      await inTurn(() => engine.solve());
      tellOfSolving();
      await new Promise((resume) => setTimeout(resume));
    }
  } finally {
    isSolving = false;
  }
  await keepSolved();
}

function tellOfSolving() {
  if (engine.solving && performance.now() < toldOfSolvingAt + TELL_OF_SOLVING) return;
  toldOfSolvingAt = performance.now();
  postMessage({ solving: true });
}

/** Only what this tab has solved or dropped is written, since another tab may have solved other rules. */
async function keepSolved() {
  const names = python.FS.readdir(SOLVED).filter((name) => name.endsWith(".table"));
  const added = names.filter((name) => !keptTables.includes(name));
  const dropped = keptTables.filter((name) => !names.includes(name));
  await storage.keepSolved(added.map((name) => [name, python.FS.readFile(`${SOLVED}/${name}`)]), dropped);
  keptTables = names;
}

/** Installing the odds holds Python up for a moment, so it is put off if the player has come back meanwhile. */
function loadOddsWhenIdle() {
  const timer = setTimeout(async () => {
    await odds.fetch().then(() => idleTimer === timer && loadOdds()).catch(console.warn);
  }, IDLE);
  clearTimeout(idleTimer);
  idleTimer = timer;
}

async function onRequest(request) {
  const said = await answer(request).catch((failure) => ({ error: inWords(failure) }));
  postMessage({ id: request.id, ...said });
  solve().catch(console.warn);
  if (!odds.areInstalled) loadOddsWhenIdle();
}

// The page sends its requests only once it has been told that the engine has started.
addEventListener("message", async ({ data }) => {
  if (!data.start) return onRequest(data);
  try {
    await start(data.start);
    postMessage({ started: true });
  } catch (failure) {
    console.warn(failure);
    postMessage({ failed: failure instanceof Cut ? "cut" : "unable" });
  }
});
