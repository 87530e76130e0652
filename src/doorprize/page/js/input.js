// Keys, and the second half of a double tap or press, which must not land on what the first brought up.

import { useLayoutEffect, useRef } from "./ui.js";

const SETTLING = 350; // ms
const root = document.documentElement.classList;
let [timer, lastKey, doubled, tabbed] = [0, "", "", false];

/** Something new is up. For a moment no control takes a tap, and the last key is not taken again. */
export function settle() {
  doubled = lastKey;
  root.add("unsettled");
  clearTimeout(timer);
  timer = setTimeout(() => root.remove("unsettled"), SETTLING);
}

export const unsettled = () => root.contains("unsettled");

function guard(event) {
  const acts = event.key === "Enter" || event.key === " ";
  lastKey = event.key;
  if (event.key !== doubled) doubled = "";
  if (event.key === "Tab" || !acts) tabbed = event.key === "Tab";
  if (event.key === "Tab" || event.target.closest("input, select")) return;
  if ((doubled && unsettled()) || (acts && event.repeat)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}
addEventListener("keydown", guard, true);
addEventListener("pointerdown", () => ([lastKey, tabbed] = ["", false]), true);

/** Keys by the server's names for them. A control has Enter and Space only if Tab led to it.
 * @param {(key: string) => unknown} handle Says whether it used the key. */
export function useKeys(handle, { inDialog = false } = {}) {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    function listen(event) {
      const key = event.key.toLowerCase().replace("arrow", "");
      const claimant = { enter: "a, button:not(.piece)", " ": "a, button" }[key];
      if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest("input, select")) return;
      if (tabbed && claimant && event.target.closest(claimant)) return;
      if (event.defaultPrevented || inDialog !== Boolean(document.querySelector("dialog[open]"))) return;
      if (latest.current(key)) event.preventDefault();
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

let lastTap = { name: "", x: 0, y: 0, at: 0 };

/** Has this control slid under a finger that is tapping another twice? @param {MouseEvent} event */
export function slidUnder(event, name) {
  const before = lastTap;
  lastTap = { name, x: event.clientX, y: event.clientY, at: event.timeStamp };
  const near = Math.hypot(lastTap.x - before.x, lastTap.y - before.y) < 20;
  return event.detail > 0 && name !== before.name && near && lastTap.at - before.at < SETTLING;
}

/** The browser's own Back, where it lets a page answer that. @param {() => unknown} handle Says whether to stay. */
export function useBack(handle) {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const navigation = /** @type {any} */ (globalThis).navigation;
    const listen = (event) => event.navigationType === "traverse" && event.cancelable && latest.current() && event.preventDefault();
    navigation?.addEventListener("navigate", listen);
    return () => navigation?.removeEventListener("navigate", listen);
  }, []);
}

/** On a screen of choices, Up and Down move among them. Before any is chosen, Enter presses the main one. */
export function useArrowKeys() {
  useKeys((key) => {
    const controls = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("main :is(a, button)")]);
    const main = controls.find((control) => control.matches(".primary")) ?? controls[0];
    const at = controls.findIndex((control) => control === document.activeElement);
    const step = { up: -1, down: 1 }[key];
    if (step && at < 0) main?.focus();
    else if (step) controls.at((at + step) % controls.length)?.focus();
    else if (key === "enter" && document.activeElement?.matches("h1, body")) main?.click();
    else return false;
    return true;
  });
}
