// Every screen has an address, so Back, reload and links work. Each entry of the browser's history also has an ID,
// under which its screen keeps what was typed and how far it was scrolled.
import { remembered, useLayoutEffect, useState } from "./ui.js";
import { href, within } from "./place.js";

history.scrollRestoration = "manual"; // The browser would scroll before a screen has been fetched.

/** What the last screen left for the next one: a `notice` to show, and `values` for its form. */
let handedOver = {};

const newEntry = (from) => ({ id: Math.random().toString(36).slice(2), from });
const currentPath = () => within().pathname.replace(/(.)\/$/, "$1");

/** The history's present entry: its `id`, and the path that it was opened `from`, if that was one of ours. */
function currentEntry() {
  if (!history.state?.id) history.replaceState(newEntry(null), "");
  return history.state;
}

/** Read what this entry keeps under a name, or with a `value`, set it. */
export function keptByEntry(entry, name, value) {
  return JSON.parse(remembered("session", `${name} ${entry.id}`, JSON.stringify(value)) ?? "null");
}

export function takeHandedOver() {
  const taken = handedOver;
  handedOver = {};
  return taken;
}

/** @param {string} address */
export function go(address, { replace = false, notice = "" } = {}) {
  const gameOf = (path) => path.match(/^\/game\/\d+/)?.[0];
  const sameGame = gameOf(address) && gameOf(address) === gameOf(currentPath()) && !address.includes("?");
  const query = sameGame ? within().search : ""; // It may hold a watcher's link.
  keptByEntry(currentEntry(), "scroll", scrollY);
  handedOver = { notice };
  if (replace) history.replaceState(newEntry(currentEntry().from), "", href(address + query));
  else history.pushState(newEntry(currentPath()), "", href(address + query));
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Return to the screen that led here, or to Home if there was none. */
export function goBack({ values = {}, notice = "" } = {}) {
  if (!currentEntry().from) return go("/", { replace: true, notice });
  handedOver = { values, notice };
  history.back();
}

/** The same screen now goes by another address. */
export function rename(address) {
  if (address !== currentPath() + within().search) history.replaceState(currentEntry(), "", href(address));
}

function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a");
  const inAnotherTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link || link.hasAttribute("download") || inAnotherTab || event.defaultPrevented) return;
  event.preventDefault();
  go(within(link).pathname + within(link).search, { replace: "replace" in link.dataset });
}

const currentPlace = () => ({ path: currentPath(), address: currentPath() + within().search, entry: currentEntry() });

export function usePlace() {
  const [place, setPlace] = useState(currentPlace);
  useLayoutEffect(() => {
    addEventListener("popstate", () => setPlace(currentPlace()));
    addEventListener("click", followLink);
  }, []);
  return place;
}
