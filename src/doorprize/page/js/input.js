// The keyboard, the browser's Back, and the guard against double taps. The second half of a double tap, or of a
// double key press, must not land on whatever the first half brought up.
import { useLatest, useLayoutEffect } from "./ui.js";

const SETTLING = 350; // ms within which a second tap is taken to be part of the first
const SAME_SPOT = 20; // px
const UNSETTLED = "unsettled"; // While the page has this class, its styles let no control take a tap.

/** The controls that Enter and Space work by themselves. A die is a `piece`, and on a die Enter still banks. */
const WORKED_BY = { enter: "a, button:not(.piece)", " ": "a, button" };
const STEPS = { up: -1, down: 1 };

const pageClasses = document.documentElement.classList;
let settlingTimer = 0;
let lastKey = "";
let guardedKey = ""; // It brought up what is new, so it is not taken again at once.
let focusCameByTab = false;
let lastTap = { name: "", x: 0, y: 0, at: 0 };

/** Call this when something new is up. For a moment no control takes a tap, and the last key is not taken again. */
export function settle() {
  guardedKey = lastKey;
  pageClasses.add(UNSETTLED);
  clearTimeout(settlingTimer);
  settlingTimer = setTimeout(() => pageClasses.remove(UNSETTLED), SETTLING);
}

export const isUnsettled = () => pageClasses.contains(UNSETTLED);

const isInAField = (event) => Boolean(event.target.closest("input, select"));

/** Sees every key before anything else does, and stops one that is doubled or held down. */
function guardKey(event) {
  const isTab = event.key === "Tab";
  const pressesAButton = event.key === "Enter" || event.key === " ";
  lastKey = event.key;
  if (event.key !== guardedKey) guardedKey = "";
  if (!pressesAButton) focusCameByTab = isTab;
  if (isTab || isInAField(event)) return;

  const isDoubled = guardedKey && isUnsettled();
  const isHeldDown = pressesAButton && event.repeat;
  if (isDoubled || isHeldDown) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

function forgetKeys() {
  lastKey = "";
  focusCameByTab = false;
}

addEventListener("keydown", guardKey, true);
addEventListener("pointerdown", forgetKeys, true);

/** Whether a key is left to the browser. A control gets Enter and Space only if the player reached it with Tab. */
function isForTheBrowser(event, key) {
  if (event.ctrlKey || event.metaKey || event.altKey || isInAField(event)) return true;
  return focusCameByTab && key in WORKED_BY && Boolean(event.target.closest(WORKED_BY[key]));
}

/** Take keys, by the server's names for them. While a modal is open, only a handler that is `inModal` gets them.
 * @param {(key: string) => unknown} handle Says whether it used the key. */
export function useKeys(handle, { inModal = false } = {}) {
  const latest = useLatest(handle);
  useLayoutEffect(() => {
    function listen(event) {
      const key = event.key.toLowerCase().replace("arrow", "");
      if (event.defaultPrevented || isForTheBrowser(event, key)) return;
      const modalIsOpen = Boolean(document.querySelector("dialog[open]"));
      if (inModal !== modalIsOpen) return;
      if (latest.current(key)) event.preventDefault();
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

/** Whether this control has slid under a finger that is tapping another twice.
 * @param {MouseEvent} event @param {string} name */
export function slidUnder(event, name) {
  const before = lastTap;
  lastTap = { name, x: event.clientX, y: event.clientY, at: event.timeStamp };
  const byAPointer = event.detail > 0; // A key can also cause a click.
  const isNear = Math.hypot(lastTap.x - before.x, lastTap.y - before.y) < SAME_SPOT;
  const isSoon = lastTap.at - before.at < SETTLING;
  return byAPointer && name !== before.name && isNear && isSoon;
}

/** Answer the browser's own Back, in browsers that allow it.
 * @param {() => boolean} handle Says whether to stay on this screen. */
export function useBack(handle) {
  const latest = useLatest(handle);
  useLayoutEffect(() => {
    const navigation = /** @type {any} */ (globalThis).navigation;
    function listen(event) {
      if (event.navigationType !== "traverse" || !event.cancelable) return;
      if (latest.current()) event.preventDefault();
    }
    navigation?.addEventListener("navigate", listen);
    return () => navigation?.removeEventListener("navigate", listen);
  }, []);
}

/** On a screen of choices, Up and Down move among them. Before any is chosen, Enter presses the main one. */
export function useArrowKeys() {
  useKeys((key) => {
    const controls = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("main :is(a, button)")]);
    const main = controls.find((control) => control.matches(".primary")) ?? controls[0];
    if (key in STEPS) {
      const at = controls.findIndex((control) => control === document.activeElement);
      const next = at < 0 ? main : controls.at((at + STEPS[key]) % controls.length);
      next?.focus();
      return true;
    }
    if (key === "enter" && document.activeElement?.matches("h1, body")) {
      main?.click();
      return true;
    }
    return false;
  });
}
