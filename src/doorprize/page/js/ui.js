// The view library, and the small helpers that every screen uses.

import { h } from "../vendor/preact.js";
import { href } from "./place.js";
import htm from "../vendor/htm.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../vendor/hooks.js";

export { render } from "../vendor/preact.js";
export { useEffect, useLayoutEffect, useRef, useState };

const MOST_ANNOUNCED = 8; // lines that are kept for a screen reader to go back over
const UNFETCHED = "Part of the page could not be fetched. Check the connection, and reload.";

/** A link to one of our own screens is written as its path, and here becomes a link that also works on a site. */
function element(type, props, ...children) {
  if (props?.href?.startsWith("/")) props = { ...props, href: href(props.href) };
  return h(type, props, ...children);
}

/** @type {(strings: TemplateStringsArray, ...values: unknown[]) => unknown} */
export const html = htm.bind(element);

/** @param {number} number */
export const commas = (number) => number.toLocaleString("en-US");

/** @param {string} text */
export const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {...unknown} names Those that are not false become the class list. */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** @param {number} ms */
export const sleep = (ms) => new Promise((resume) => setTimeout(resume, ms));

/** Have a screen reader say this. @param {string} text */
export function announce(text) {
  const log = document.getElementById("announcer");
  if (!log || !text.trim()) return;
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.children.length > MOST_ANNOUNCED) log.firstElementChild?.remove();
}

/** A click leaves the focus, which is the keyboard's cursor, where it is. @param {MouseEvent} event */
export const keepFocus = (event) => event.preventDefault();

/** Read a stored value, or with a third argument set it; null removes it. A browser may refuse either.
 * @param {"local" | "session"} where @param {string} key @param {any} [value] */
export function remembered(where, key, value = undefined) {
  try {
    const storage = globalThis[`${where}Storage`];
    if (value === null) storage.removeItem(key);
    else if (value !== undefined) storage.setItem(key, value);
    return storage.getItem(key);
  } catch {
    return null;
  }
}

/** Gives a function that has the component drawn again, for when something outside it has changed. */
export function useRedraw() {
  const [, setState] = useState(null);
  return () => setState({});
}

/** Gives a ref to the latest value, so that a listener which is added only once never uses a stale one. */
export function useLatest(value) {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/** Gives a `module` that is not part of the first load once it has come, or else an `error`. With no way to fetch
 * one, it gives neither. @returns {{module?: any, error?: string}} */
export function useFetched(fetchModule) {
  const [fetched, setFetched] = useState({});
  useEffect(() => {
    fetchModule?.().then((module) => setFetched({ module }), () => setFetched({ error: UNFETCHED }));
  }, [Boolean(fetchModule)]);
  return fetched;
}

/** Hand the player a file. @param {string} name @param {BlobPart} contents */
export function download(name, contents) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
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
