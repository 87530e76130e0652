// Every screen has an address, so Back, reload and links work.

import { remembered, useLayoutEffect, useState } from "./ui.js";
import { href, within } from "./place.js";
import { post } from "./server.js";

/** @param {string} path */
export function go(path, { replace = false } = {}) {
  const game = (address) => address.match(/^\/game\/\d+/)?.[0];
  const kept = game(path) && game(path) === game(within().pathname) ? within().search : ""; // a watcher's link
  history[replace ? "replaceState" : "pushState"](null, "", href(path + kept));
  dispatchEvent(new PopStateEvent("popstate"));
}

export async function startGame(what, how = {}) {
  const { id, notice } = await post("games", what, true);
  remembered("session", "notice", notice || null);
  go(`/game/${id}`, how);
}

export const query = () => within().search.slice(1);
export const setQuery = (text) => history.replaceState(null, "", href(`${within().pathname}?${text}`));

const here = () => within().pathname.replace(/(.)\/$/, "$1");

/** @returns {string} */
export function usePath() {
  const [path, setPath] = useState(here);
  useLayoutEffect(() => {
    addEventListener("popstate", () => setPath(here()));
    addEventListener("click", (event) => {
      const link = /** @type {Element} */ (event.target).closest("a");
      const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
      if (!link || link.hasAttribute("download") || elsewhere || event.defaultPrevented) return;
      event.preventDefault();
      go(within(link).pathname + within(link).search, { replace: "replace" in link.dataset });
    });
  }, []);
  return path;
}
