// The page's end of a site with no server. It starts the worker that runs the engine, and passes requests to it.
import { SITE } from "../js/place.js";
import { keepFiles } from "./offline.js";

export { keptOffline, update } from "./offline.js";

// The rest of the site is fetched so many ms after the engine starts, so that the first game has the network to itself.
const BEFORE_KEEPING = 2000;

const scope = new URL(".", location.href).href;
const otherTabs = new BroadcastChannel(`doorprize ${scope}`);
const unanswered = new Map(); // by ID: each request, whether the player is waiting for it, and what to call with its answer
/** @type {any} */
let worker = null;
let lastId = 0;
let hasAskedToPersist = false;

/** Fires "games changed" when another tab has saved or more odds have been worked out, and "change" when these do. */
export const engine = Object.assign(new EventTarget(), {
  hasStarted: false,
  /** @type {"" | "cut" | "unable"} Why it has not started, if it has tried. */
  failure: "",
  /** @type {{received: number, total: number, isFirstStart?: boolean, areTheOdds?: boolean} | null} The bytes of the latest download. */
  progress: null,
  /** The request that the player is waiting for, if a download is holding it up. */
  awaited: "",
});

function setState(changes = {}) {
  const heldUp = [...unanswered.values()].find((each) => each.isThePlayers && each.isHeldUp);
  Object.assign(engine, changes, { awaited: heldUp ? `${heldUp.request.path} ${heldUp.request.body}` : "" });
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

/** Start the engine, unless it is running or on its way. Requests wait for it, however many tries it takes. */
export function start() {
  if (worker) return;
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  // Without a message, it is the worker's own scripts that could not be fetched.
  worker.onerror = (event) => engine.hasStarted || onFailure(event.message ? "unable" : "cut");
  worker.onmessage = ({ data }) => {
    if (data.progress) setState({ progress: data.progress });
    else if (data.started) onStarted();
    else if (data.failed) onFailure(data.failed);
    else if (data.waitsForTheOdds) onHeldUp(data.waitsForTheOdds);
    else if (data.restored) startAfresh();
    else if (data.solving) gamesChanged();
    else deliver(data);
  };
  worker.postMessage({ start: { site: { ...SITE, scope }, isRetry: Boolean(engine.failure) } });
  setState({ failure: "", progress: null });
}

// Files that are kept offline cannot be cut short, so there is no reason to wait for the rest of the page.
if (navigator.serviceWorker?.controller) start();

addEventListener("online", () => engine.failure === "cut" && start());

function onStarted() {
  engine.hasStarted = true;
  for (const { request } of unanswered.values()) worker.postMessage(request);
  setTimeout(keepFiles, BEFORE_KEEPING);
}

function onFailure(failure) {
  worker.terminate();
  worker = null;
  setState({ failure });
}

function onHeldUp(id) {
  unanswered.get(id).isHeldUp = true;
  setState();
}

function deliver(answer) {
  const { resolve, isHeldUp } = unanswered.get(answer.id);
  unanswered.delete(answer.id);
  resolve(answer);
  if (isHeldUp) setState();
}

function askWorker(fields, isThePlayers) {
  const request = { id: ++lastId, ...fields };
  const answer = new Promise((resolve) => unanswered.set(request.id, { request, isThePlayers, isHeldUp: !engine.hasStarted, resolve }));
  if (engine.hasStarted) worker.postMessage(request);
  else if (engine.failure) start();
  else setState();
  return answer;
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
  const answer = await askWorker({ method, path, body }, isThePlayers);
  if (answer.saved && isThePlayers) askToPersist();
  if (answer.error) throw new Error(answer.error);
  if (method === "RESTORE" && body?.carryOut) otherTabs.postMessage("restored");
  else if (answer.saved) otherTabs.postMessage("saved");
  return answer.body;
}
