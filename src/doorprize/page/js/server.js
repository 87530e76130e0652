// Talking to the server. What is safe to repeat is repeated until the server is back.

import { remembered, useEffect, useState } from "./ui.js";
import { SITE } from "./place.js";

/** On a site with no server, the same requests go to the engine in this browser. */
export const local = SITE && (await import("../alone/engine.js"));

const AWAY = [502, 503, 504];
const PATIENCE = 15000; // ms
const EDITION = "{edition}"; // filled in by the server

/** The browser was signed in to the account that a request needs, but is not now. */
export class SignedOut extends Error {}

/** Fires "change" when the connection is lost or found. */
export const connection = Object.assign(new EventTarget(), { lost: false });

/** Fires "change" as a request waits for rules to be solved. */
export const solving = Object.assign(new EventTarget(), {
  wait: null,
  round: 0, // of requests; giving up ends those that are waiting
  show(wait) {
    solving.wait = wait;
    solving.dispatchEvent(new Event("change"));
  },
  giveUp() {
    solving.round++;
    solving.show(null);
  },
});
addEventListener("popstate", () => solving.wait && solving.giveUp());

/** @param {boolean} lost */
function note(lost) {
  if (connection.lost === lost) return;
  connection.lost = lost;
  connection.dispatchEvent(new Event("change"));
}

/** With a watcher's link, if that is how this page was reached. */
export function apiPath(path) {
  const link = location.search.match(/link=[\w-]+/);
  return `/api/${path}${link ? (path.includes("?") ? "&" : "?") + link[0] : ""}`;
}

/** After an upgrade, reload: but once only, in case a cache on the way still has the old page. */
function keepUp(served) {
  if (!served || served === EDITION || served === remembered("session", "edition")) return;
  remembered("session", "edition", served);
  location.reload();
  return new Promise(() => {});
}

/** After a sleep, each of the browser's six idle connections may be dead in silence. This uses them up together. */
const flush = () =>
  Promise.allSettled(
    [1, 2, 3, 4, 5, 6].map((n) => fetch(`/icon.svg?${n}`, { cache: "no-store", signal: AbortSignal.timeout(2000) })),
  );

/** @param {string} path @param {RequestInit} init @param {boolean} repeatable @returns {Promise<any>} */
async function reach(path, init, repeatable, patience = PATIENCE) {
  if (local) return local.call(init.method ?? "GET", path, init.body);
  for (let wait = 250; ; wait = Math.min(2 * wait, 3000)) {
    const signal = AbortSignal.timeout(patience);
    const response = await fetch(apiPath(path), { ...init, signal }).catch(() => null);
    await keepUp(response?.headers.get("Doorprize-Edition"));
    const body = await response?.json().catch(() => null);
    if (response && !AWAY.includes(response.status) && (body || !response.ok)) {
      note(false);
      if (response.status === 401) throw new SignedOut(body?.error);
      if (!response.ok) throw new Error(body?.error ?? "The server did not understand that.");
      return body;
    }
    if (!repeatable) throw new Error(body?.error ?? "The server cannot be reached. Try again in a moment.");
    note(true);
    if (signal.aborted) await flush();
    if (init.body) init.body = JSON.stringify({ ...JSON.parse(`${init.body}`), again: true });
    await new Promise((resume) => setTimeout(resume, wait));
  }
}

async function request(path, init, repeatable, patience = PATIENCE) {
  let body = await reach(path, init, repeatable, patience);
  if (!body.solving) return body;
  const { round } = solving;
  try {
    while (body.solving) {
      if (round === solving.round) solving.show(body.solving);
      await new Promise((resume) => setTimeout(resume, 500));
      if (round !== solving.round) throw new Error("Only advice and Perfect wait for a solve. Ask again in a while, or play on without.");
      body = await reach(path, init, true);
    }
    return body;
  } finally {
    if (round === solving.round) solving.show(null);
  }
}

/** @param {string} path */
export const get = (path, patience = PATIENCE) => request(path, {}, true, patience);

/** @param {string} path @param {object} body */
export const post = (path, body = {}, repeatable = false) =>
  request(
    path,
    { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) },
    repeatable,
  );

/** Loaded once, or again `every` so many ms. @param {string | null} path
 * @returns {{data?: any, error?: string, signedOut?: boolean, reload: () => void}} */
export function useLoaded(path, every = 0) {
  const [loaded, setLoaded] = useState({});
  const [round, setRound] = useState(0);
  const reload = () => setRound((before) => before + 1);
  useEffect(() => {
    let [wanted, timer] = [true, 0];
    function show(result) {
      if (wanted) setLoaded({ path, ...result });
      if (wanted && every && result.data) timer = setTimeout(reload, every);
    }
    if (path) get(path).then((data) => show({ data }), (failure) => show({ error: failure.message, signedOut: failure instanceof SignedOut }));
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, round]);
  return { ...(loaded.path === path ? loaded : {}), reload };
}
