// A site's side of the transport: the worker that runs the engine, and the service worker that keeps the files.
import { SITE } from "../js/place.js";

const scope = new URL(".", location.href).href;
const waiting = new Map();
const otherTabs = new BroadcastChannel(`doorprize ${scope}`);
/** @type {any} */
let worker;
let [count, asked, keeping] = [0, false, false];

/** Fires "games changed" when another tab has saved or a solve has gone on, and "change" as it loads.
 * `loaded` runs from 0 to 1, and `awaited` says that the player is waiting for it. */
export const engine = Object.assign(new EventTarget(), { loaded: 0, awaited: false, offline: false });

function note(changes) {
  Object.assign(engine, changes).dispatchEvent(new Event("change"));
}

function fail(error) {
  worker.terminate();
  worker = null;
  for (const settle of waiting.values()) settle({ error });
  waiting.clear();
  note({ loaded: 0, awaited: false });
}

/** Another tab has restored a backup, so nothing that this one shows can be trusted. */
function startAfresh() {
  history.replaceState(null, "", "#/");
  location.reload();
}

const gamesChanged = () => engine.dispatchEvent(new Event("games changed"));

otherTabs.onmessage = ({ data }) => (data === "restored" ? startAfresh() : gamesChanged());

function start() {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => fail("The games could not be started in this browser. Check the connection, and try again.");
  worker.onmessage = ({ data }) => {
    if (data.broken) return fail(data.error);
    if (data.restored) return startAfresh();
    if (data.solving) return gamesChanged();
    if (data.loading) return note({ loaded: data.loading });
    waiting.get(data.id)(data);
    waiting.delete(data.id);
    if (!keeping) keep();
  };
}

/** @param {any} [body] @returns {Promise<any>} */
export async function call(method, path = "", body = undefined) {
  if (!worker) start();
  // Home is already up while it is asked for, so nobody waits for that.
  const onlyHome = path === "dialog" && JSON.parse(body).address === "/" && !JSON.parse(body).action;
  if (!onlyHome && engine.loaded < 1) note({ awaited: true });
  worker.postMessage({ id: ++count, site: { ...SITE, scope }, method, path, body });
  const answer = await new Promise((settle) => waiting.set(count, settle));
  if (answer.saved && !onlyHome && !asked) asked = Boolean(navigator.storage?.persist?.());
  if (answer.error) throw new Error(answer.error);
  if (method === "RESTORE" && body?.carryOut) otherTabs.postMessage("restored");
  else if (answer.saved) otherTabs.postMessage("saved");
  return answer.body;
}

/** Only once the engine is up, so that the two do not compete for the network. */
function keep() {
  const workers = navigator.serviceWorker;
  keeping = true;
  workers?.register("sw.js").catch(() => {});
  workers?.ready.then(() => note({ offline: true }));
  let kept = Boolean(workers?.controller);
  workers?.addEventListener("controllerchange", () => (kept ? location.reload() : (kept = true)));
}

/** On Home, where nothing is in play, a newer edition that has been fetched whole may take over. */
export async function update() {
  const registration = await navigator.serviceWorker?.getRegistration();
  if (registration?.waiting) registration.waiting.postMessage("take over");
  else registration?.update().catch(() => {});
}
