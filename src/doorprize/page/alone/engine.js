// The page's end of a site with no server. It passes requests to the worker that runs the engine, and registers the
// service worker that keeps the site's files for use offline.
import { SITE } from "../js/place.js";

const NOT_STARTED = "The games could not be started in this browser. Check the connection, and try again.";

const scope = new URL(".", location.href).href;
const otherTabs = new BroadcastChannel(`doorprize ${scope}`);
const unanswered = new Map(); // what to call with the answer to each request, by its ID
/** @type {any} */
let worker;
let lastId = 0;
let hasAskedToPersist = false;
let isKeepingFiles = false;

/** Fires "games changed" when another tab has saved or more odds have been worked out, and "change" as it loads.
 * `loaded` runs from 0 to 1, `awaited` says that the player is waiting for it, and `offline` that the files are kept. */
export const engine = Object.assign(new EventTarget(), { loaded: 0, awaited: false, offline: false });

function setState(changes) {
  Object.assign(engine, changes);
  engine.dispatchEvent(new Event("change"));
}

const gamesChanged = () => engine.dispatchEvent(new Event("games changed"));

/** Another tab has restored a backup, so nothing that this one shows can be trusted. */
function startAfresh() {
  history.replaceState(null, "", "#/");
  location.reload();
}

otherTabs.onmessage = ({ data }) => {
  if (data === "restored") startAfresh();
  else gamesChanged();
};

function startWorker() {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => giveUpWorker(NOT_STARTED);
  worker.onmessage = ({ data }) => {
    if (data.broken) giveUpWorker(data.error);
    else if (data.restored) startAfresh();
    else if (data.solving) gamesChanged();
    else if (data.loading) setState({ loaded: data.loading });
    else deliver(data);
  };
}

/** Fail every request that is waiting. The next one starts a new worker. */
function giveUpWorker(error) {
  worker.terminate();
  worker = null;
  for (const resolve of unanswered.values()) resolve({ error });
  unanswered.clear();
  setState({ loaded: 0, awaited: false });
}

function deliver(answer) {
  unanswered.get(answer.id)(answer);
  unanswered.delete(answer.id);
  // The files are kept only once the engine is up, so that the two do not compete for the network.
  if (!isKeepingFiles) keepFiles();
}

function askWorker(request) {
  if (!worker) startWorker();
  lastId++;
  worker.postMessage({ id: lastId, site: { ...SITE, scope }, ...request });
  return new Promise((resolve) => unanswered.set(lastId, resolve));
}

/** Home is already on the screen while it is asked for, so nobody waits for that answer. */
function onlyShowsHome(path, body) {
  if (path !== "dialog") return false;
  const { address, action } = JSON.parse(body);
  return address === "/" && !action;
}

/** Some browsers put this to the player as a question, so it waits until they have done something worth keeping. */
function askToPersist() {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.();
}

/** Make a request, as of a server. Besides GET and POST, the `method` may be BACKUP, RESTORE or REPLACED.
 * @param {any} [body] @returns {Promise<any>} */
export async function call(method, path = "", body = undefined) {
  const isThePlayers = !onlyShowsHome(path, body);
  if (isThePlayers && engine.loaded < 1) setState({ awaited: true });
  const answer = await askWorker({ method, path, body });
  if (answer.saved && isThePlayers) askToPersist();
  if (answer.error) throw new Error(answer.error);
  if (method === "RESTORE" && body?.carryOut) otherTabs.postMessage("restored");
  else if (answer.saved) otherTabs.postMessage("saved");
  return answer.body;
}

function keepFiles() {
  isKeepingFiles = true;
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;
  serviceWorker.register("sw.js").catch(() => {});
  serviceWorker.ready.then(() => setState({ offline: true }));
  // The first service worker has this page's own edition. Any later one has a newer edition, which must be loaded.
  let hasHadOne = Boolean(serviceWorker.controller);
  serviceWorker.addEventListener("controllerchange", () => {
    if (hasHadOne) location.reload();
    hasHadOne = true;
  });
}

/** On Home, where nothing is in play, a newer edition that has been fetched whole may take over. */
export async function update() {
  const registration = await navigator.serviceWorker?.getRegistration();
  if (registration?.waiting) registration.waiting.postMessage("take over");
  else registration?.update().catch(() => {});
}
