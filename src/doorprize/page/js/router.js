// Every screen has an address, so Back, reload and links work.

import { remembered, useLayoutEffect, useState } from "./ui.js";
import { post } from "./server.js";

/** @param {string} path */
export function go(path, { replace = false } = {}) {
  const game = (address) => address.match(/^\/game\/\d+/)?.[0];
  const kept = game(path) && game(path) === game(location.pathname) ? location.search : ""; // a watcher's link
  history[replace ? "replaceState" : "pushState"](null, "", path + kept);
  dispatchEvent(new PopStateEvent("popstate"));
}

export async function startGame(what, how = {}) {
  const { id, notice } = await post("games", what, true);
  remembered("session", "notice", notice || null);
  go(`/game/${id}`, how);
}

export const query = () => location.search.slice(1);
export const setQuery = (text) => history.replaceState(null, "", `?${text}`);

const here = () => location.pathname.replace(/(.)\/$/, "$1");

/** @returns {string} */
export function usePath() {
  const [path, setPath] = useState(here);
  useLayoutEffect(() => {
    addEventListener("popstate", () => setPath(here()));
    addEventListener("click", (event) => {
      const link = /** @type {Element} */ (event.target).closest("a");
      const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
      if (!link || link.download || elsewhere || event.defaultPrevented) return;
      event.preventDefault();
      go(link.pathname, { replace: "replace" in link.dataset });
    });
  }, []);
  return path;
}
