// The view library, and the small helpers that every screen uses.

import { h } from "../vendor/preact.js";
import { href } from "./place.js";
import htm from "../vendor/htm.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../vendor/hooks.js";

export { render } from "../vendor/preact.js";
export { useEffect, useLayoutEffect, useRef, useState };

/** @type {(strings: TemplateStringsArray, ...values: unknown[]) => unknown} */
export const html = htm.bind((type, props, ...children) =>
  h(type, props?.href?.startsWith("/") ? { ...props, href: href(props.href) } : props, ...children));

/** @param {number} number */
export const commas = (number) => number.toLocaleString("en-US");

/** @param {string} text */
export const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {...unknown} names Those that are not false become the class list. */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** Have a screen reader say this. @param {string} text */
export function announce(text) {
  const log = document.getElementById("announcer");
  if (!log || !text.trim()) return;
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.children.length > 8) log.firstElementChild?.remove();
}

/** A click leaves the focus, which is the keyboard's cursor, where it is. @param {MouseEvent} event */
export const keepFocus = (event) => event.preventDefault();

/** Read a stored value, or with a third argument set it; null removes it. A browser may refuse either. */
export function remembered(where, key, ...value) {
  try {
    const storage = globalThis[`${where}Storage`];
    if (value.length) storage[value[0] === null ? "removeItem" : "setItem"](key, value[0]);
    return storage.getItem(key);
  } catch {
    return null;
  }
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
    const worked = await action().then(() => true, (failure) => setError(failure.message));
    running.current = false;
    return worked;
  }
  return { error, run };
}
