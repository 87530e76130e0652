// The view library, and the small helpers that every screen uses.

import { h } from "../vendor/preact.js";
import htm from "../vendor/htm.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../vendor/hooks.js";

export { render } from "../vendor/preact.js";
export { useEffect, useLayoutEffect, useRef, useState };

/** @type {(strings: TemplateStringsArray, ...values: unknown[]) => unknown} */
export const html = htm.bind(h);

/** @param {number} number */
export const commas = (number) => number.toLocaleString("en-US");

/** @param {...unknown} names Those that are not false become the class list. */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** Have a screen reader say this. @param {string} text */
export function announce(text) {
  const log = document.getElementById("announcer");
  if (!log || !text.trim()) return;
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.children.length > 8) log.firstElementChild?.remove();
}

/** A click leaves the focus where it is, so that Enter still means what the game says it means.
 * @param {MouseEvent} event */
export const keepFocus = (event) => event.preventDefault();

/** Keys for the whole screen, except where a field, a dialog or a focused button has the better claim.
 * @param {(key: string) => boolean} handle Says whether it used the key. */
export function useKeys(handle) {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const listen = (event) => {
      const target = /** @type {Element} */ (event.target);
      const activates = ["Enter", " "].includes(event.key) && target.closest("button, a");
      if (event.ctrlKey || event.metaKey || event.altKey || activates) return;
      if (target.closest("input, select") || document.querySelector("dialog[open]")) return;
      if (latest.current(event.key.toLowerCase())) event.preventDefault();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

/** Runs one action at a time, and keeps the message of its failure. */
export function useAction() {
  const [error, setError] = useState("");
  const running = useRef(false);
  /** @param {() => Promise<unknown>} action */
  async function run(action) {
    if (running.current) return;
    running.current = true;
    setError("");
    await action().catch((failure) => setError(failure.message));
    running.current = false;
  }
  return { error, run };
}
