// Talking to the server. What is safe to repeat is repeated until the server is back.

import { remembered, sleep, useEffect, useState } from "./ui.js";
import { SITE } from "./place.js";

/** On a site with no server, the same requests go to the engine in this browser. */
export const local = SITE && (await import("../alone/engine.js"));

const SERVER_IS_AWAY = [502, 503, 504];
const PATIENCE = 15000; // ms
const EDITION = "{edition}"; // filled in by the server

/** The browser was signed in to the account that a request needs, but is not now. */
export class SignedOut extends Error {}

/** Fires "change" when the connection is lost or found. `unsent` says what is waiting for it, if anything is. */
export const connection = Object.assign(new EventTarget(), { lost: false, unsent: "" });

/** While a request waits for rules to be solved, `sitOut` is given the wait. It resolves when it is worth asking again. */
export const solving = { sitOut: (_wait) => sleep(1000), done() {} };

/** @param {boolean} lost */
function noteConnection(lost) {
  if (!connection.lost && !lost) return;
  connection.lost = lost;
  connection.dispatchEvent(new Event("change"));
}

/** The address of a request. It carries a watcher's link, if that is how this page was reached. */
export function apiPath(path) {
  const link = location.search.match(/\blink=[\w-]+/);
  if (!link) return `/api/${path}`;
  return `/api/${path}${path.includes("?") ? "&" : "?"}${link[0]}`;
}

/** After an upgrade, reload: but once only, in case a cache on the way still has the old page. */
function reloadIfUpgraded(served) {
  if (!served || served === EDITION || served === remembered("session", "edition")) return;
  remembered("session", "edition", served);
  location.reload();
  return new Promise(() => {});
}

/** After a sleep, each of the browser's six idle connections may be dead in silence. This uses them up together. */
const drainIdleConnections = () =>
  Promise.allSettled(
    [1, 2, 3, 4, 5, 6].map((n) => fetch(`/icon.svg?${n}`, { cache: "no-store", signal: AbortSignal.timeout(2000) })),
  );

/** One try. It resolves to the answer's body, or to nothing if the server could not be reached. */
async function tryOnce(path, init, patience) {
  const signal = AbortSignal.timeout(patience);
  const response = await fetch(apiPath(path), { ...init, signal }).catch(() => null);
  await reloadIfUpgraded(response?.headers.get("Doorprize-Edition"));
  const body = await response?.json().catch(() => null);
  if (signal.aborted) await drainIdleConnections();
  if (!response || SERVER_IS_AWAY.includes(response.status) || (response.ok && !body)) return null;
  noteConnection(false);
  if (response.status === 401) throw new SignedOut(body?.error);
  if (!response.ok) throw new Error(body?.error ?? "The server did not understand that.");
  return body;
}

/** @returns {Promise<any>} */
async function reach(path, init, { repeatable, patience = PATIENCE, wanted = () => true }) {
  if (local) return local.call(init.method ?? "GET", path, init.body);
  for (let wait = 250; wanted(); wait = Math.min(2 * wait, 3000)) {
    const body = await tryOnce(path, init, patience);
    if (body) return body;
    if (!repeatable) break;
    noteConnection(true);
    if (init.body) init.body = JSON.stringify({ ...JSON.parse(init.body), again: true });
    await sleep(wait);
  }
  throw new Error("The server cannot be reached. Try again in a moment.");
}

async function request(path, init, how) {
  let body = await reach(path, init, how);
  if (!body.wait) return body;
  try {
    while (body.wait) {
      await solving.sitOut(body.wait);
      body = await reach(path, init, { ...how, repeatable: true });
    }
    return body;
  } finally {
    solving.done();
  }
}

/** @param {string} path */
export const get = (path, patience = PATIENCE) => request(path, {}, { repeatable: true, patience });

/** @param {string} path @param {object} body
 * @param {{repeatable?: boolean, wanted?: () => boolean}} how It is repeated only for as long as it is `wanted`. */
export function post(path, body = {}, how = {}) {
  return request(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) }, how);
}

/** @param {string | null} path @returns {{data?: any, error?: string, signedOut?: boolean}} */
export function useLoaded(path) {
  const [loaded, setLoaded] = useState({});
  useEffect(() => {
    let wanted = true;
    const show = (result) => wanted && setLoaded({ path, ...result });
    const fail = (failure) => show({ error: failure.message, signedOut: failure instanceof SignedOut });
    if (path) get(path).then((data) => show({ data }), fail);
    return () => void (wanted = false);
  }, [path]);
  return loaded.path === path ? loaded : {};
}
