// Every screen has an address, so Back, reload and links work.

import { useLayoutEffect, useState } from "./ui.js";

/** @param {string} path */
export function go(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** @returns {string} */
export function usePath() {
  const [path, setPath] = useState(location.pathname);
  useLayoutEffect(() => {
    addEventListener("popstate", () => setPath(location.pathname));
    addEventListener("click", (event) => {
      const link = /** @type {Element} */ (event.target).closest("a");
      if (
        !link ||
        event.defaultPrevented ||
        link.download ||
        event.ctrlKey ||
        event.metaKey ||
        event.shiftKey
      )
        return;
      event.preventDefault();
      go(link.pathname, { replace: "replace" in link.dataset });
    });
  }, []);
  return path;
}
