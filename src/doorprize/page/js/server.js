// Talking to the server. What is safe to repeat is repeated until the server is back.

import { remembered, useEffect, useState } from "./ui.js";

const AWAY = [502, 503, 504];
const EDITION = "{edition}"; // filled in by the server

/** Fires "change" when the connection is lost or found. */
export const connection = Object.assign(new EventTarget(), { lost: false });

/** @param {boolean} lost */
function note(lost) {
  if (connection.lost === lost) return;
  connection.lost = lost;
  connection.dispatchEvent(new Event("change"));
}

/** After an upgrade, reload: but once only, in case a cache on the way still has the old page. */
function keepUp(served) {
  if (!served || served === EDITION || served === remembered("session", "edition")) return;
  remembered("session", "edition", served);
  location.reload();
  return new Promise(() => {});
}

/** @param {string} path @param {RequestInit} init @param {boolean} repeatable @returns {Promise<any>} */
async function request(path, init, repeatable) {
  for (let wait = 250; ; wait = Math.min(2 * wait, 3000)) {
    const response = await fetch(`/api/${path}`, { ...init, signal: AbortSignal.timeout(15000) }).catch(() => null);
    await keepUp(response?.headers.get("Doorprize-Edition"));
    const body = await response?.json().catch(() => null);
    if (response && !AWAY.includes(response.status) && (body || !response.ok)) {
      note(false);
      if (!response.ok) throw new Error(body?.error ?? "The server did not understand that.");
      return body;
    }
    if (!repeatable) throw new Error(body?.error ?? "The server cannot be reached. Try again in a moment.");
    note(true);
    if (init.body) init.body = JSON.stringify({ ...JSON.parse(`${init.body}`), again: true });
    await new Promise((resume) => setTimeout(resume, wait));
  }
}

/** @param {string} path */
export const get = (path) => request(path, {}, true);

/** @param {string} path @param {object} body */
export const post = (path, body = {}, repeatable = false) =>
  request(
    path,
    { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) },
    repeatable,
  );

/** @param {string | null} path @returns {{data?: any, error?: string}} */
export function useLoaded(path) {
  const [loaded, setLoaded] = useState({});
  useEffect(() => {
    let wanted = true;
    if (path) {
      get(path)
        .then(
          (data) => ({ data }),
          (failure) => ({ error: failure.message }),
        )
        .then((result) => wanted && setLoaded({ path, ...result }));
    }
    return () => (wanted = false);
  }, [path]);
  return loaded.path === path ? loaded : {};
}
