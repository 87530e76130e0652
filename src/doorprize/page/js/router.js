// Every screen has an address, so Back, reload and links work.

import { useLayoutEffect, useState } from "./ui.js";
import { post } from "./server.js";

/** @param {string} path */
export function go(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}

export const startGame = async (what, how = {}) => go(`/game/${(await post("games", what, true)).id}`, how);

/** @returns {string} */
export function usePath() {
  const [path, setPath] = useState(location.pathname);
  useLayoutEffect(() => {
    addEventListener("popstate", () => setPath(location.pathname));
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
