// The frame around every screen, and the modal that opens over it.

import { classes, html, useLayoutEffect, useRef } from "../ui.js";
import { isUnsettled, settle, useBack } from "../input.js";
import { nameTheTab } from "../title.js";
import { createContext } from "../../vendor/preact.js";
import { Icon } from "./icon.js";

/** What the page lays over the title of whichever screen is up. */
export const OverTheTitle = createContext(null);

/** Names the tab, and takes the focus so that a screen reader starts at the new screen. */
export function useArrival(title) {
  const heading = useRef(null);
  useLayoutEffect(() => {
    nameTheTab(title);
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
    settle();
  }, [title]);
  return heading;
}

export function Alert({ children }) {
  const alert = useRef(null);
  useLayoutEffect(() => {
    if (children) alert.current.scrollIntoView({ block: "nearest" });
  }, [children]);
  return html`<p class="alert" role="alert" ref=${alert}>${children}</p>`;
}

/** With `onLeave`, the arrow at the top calls that, in place of going `back`. */
export function Screen({ title, note = "", back = "/", tools = null, error = "", kind = "", onLeave, children }) {
  const heading = useArrival(title);
  function leave(event) {
    if (!onLeave) return;
    event.preventDefault();
    onLeave();
  }
  return html`
    <div class=${classes("screen", kind)}>
      <header class="bar">
        <a class="round" href=${back} aria-label=${back === "/" ? "Home" : "Back"} onClick=${leave}>
          <${Icon} name="back" />
        </a>
        <div class="bar-title">
          <h1 tabindex="-1" ref=${heading}>${title}</h1>
          ${note && html`<p>${note}</p>`}
          <${OverTheTitle.Consumer}>${(laidOver) => laidOver}<//>
        </div>
        ${tools}
      </header>
      <main>${error && html`<${Alert}>${error}<//>`}${children}</main>
    </div>
  `;
}

/** In place of a screen that cannot be shown. `signIn` is where to do that, if it might help. */
export const Refused = ({ words, signIn, ...screen }) => html`
  <${Screen} ...${screen}>
    <p role="alert">${words}</p>
    ${signIn && html`<a class="button primary" href=${signIn}>Sign in</a>`}
    <a class=${classes("button", !signIn && "primary")} href="/">To the games</a>
  <//>
`;

/** A round button with an icon. While it is `disabled` it does nothing, but can keep the keyboard's focus. */
export const Tool = ({ icon, label, disabled = false, onClick }) => html`
  <button class="round" type="button" aria-label=${label} title=${label} aria-disabled=${disabled} onClick=${disabled ? null : onClick}>
    <${Icon} name=${icon} />
  </button>
`;

/** A panel over the screen. Its cross, Escape, Back and a tap outside it all close it. */
export function Modal({ title, onClose, children }) {
  const dialog = useRef(null);
  useLayoutEffect(() => {
    dialog.current.showModal();
    settle();
    return () => {
      settle();
      /** @type {HTMLElement} */ (document.querySelector("h1"))?.focus({ preventScroll: true });
    };
  }, []);
  useBack(() => {
    onClose();
    return true;
  });
  function closeOnBackdrop(event) {
    const isOnTheBackdrop = event.target === dialog.current;
    if (isOnTheBackdrop && !isUnsettled()) onClose();
  }
  return html`
    <dialog ref=${dialog} aria-label=${title} onClose=${onClose} onClick=${closeOnBackdrop}>
      <div class="sheet">
        <div class="sheet-top">
          <h2>${title}</h2>
          <${Tool} icon="close" label="Close" onClick=${onClose} />
        </div>
        ${children}
      </div>
    </dialog>
  `;
}
