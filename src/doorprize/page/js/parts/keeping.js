// For a site with no server: whether the browser may delete the player's games, and telling them so in good time.
//
// Safari deletes what a site has stored after seven days of use without a visit to it. A site that has been added to
// the Home Screen is spared, but starts with an empty store of its own, so the games must be carried over in a file.
import { html, remembered, useEffect, useState } from "../ui.js";
import { SITE } from "../place.js";

// Every browser on an iPhone or an iPad is Safari underneath, and gives this vendor.
const IS_SAFARI = navigator.vendor?.startsWith("Apple");
const IS_INSTALLED = /** @type {any} */ (navigator).standalone || matchMedia("(display-mode: standalone)").matches;
export const IN_A_SAFARI_TAB = Boolean(SITE && IS_SAFARI && !IS_INSTALLED);
export const IN_A_SAFARI_APP = Boolean(SITE && IS_SAFARI && IS_INSTALLED);
export const ON_A_MAC = navigator.platform === "MacIntel" && navigator.maxTouchPoints < 2;
export const APP_PLACE = ON_A_MAC ? "Dock" : "Home Screen";
export const MOVE_IS_SETTLED = `move is settled ${location.pathname}`; // The games have been brought, or there were none.
export const SAVED_FOR_THE_MOVE = `saved for the move ${location.pathname}`;

/** Whether the browser has promised not to clear the games; undefined until it is known. */
export function usePersisted() {
  const [persisted, setPersisted] = useState(undefined);
  useEffect(() => {
    if (navigator.storage?.persisted) navigator.storage.persisted().then(setPersisted);
    else setPersisted(false);
  }, []);
  return persisted;
}

const Card = ({ href, title, note }) => html`<a class="notice" href=${href}><b>${title}</b><small>${note}</small></a>`;

/** For the end of a game, when a player first has something to lose. */
export function SafariWarning() {
  if (!IN_A_SAFARI_TAB) return null;
  const note = `Safari deletes them after a week away. Move them to your ${APP_PLACE}.`;
  return html`<${Card} href="/device/move" title="Keep your games" note=${note} />`;
}

/** For the top of Home. */
export function MovingNotice({ home }) {
  if (IN_A_SAFARI_APP && !remembered("local", MOVE_IS_SETTLED)) {
    return html`<${Card} href="/device/move" title="Bring my games" note="Played in Safari before? Those games are not here yet." />`;
  }
  if (!home.has_something_to_keep) return null;
  if (IN_A_SAFARI_TAB && remembered("local", SAVED_FOR_THE_MOVE)) {
    const note = `Moved them already? Then play from your ${APP_PLACE}: what you play here stays in Safari, which may delete it.`;
    return html`<${Card} href="/device/move" title="Keep your games" note=${note} />`;
  }
  return html`<${SafariWarning} />`;
}

/** For the foot of Home, in other browsers, which clear a site only when they are short of space. */
export function BackupReminder({ home }) {
  const atRisk = usePersisted() === false && home.has_something_to_keep && !IN_A_SAFARI_TAB;
  if (!SITE || !atRisk) return null;
  return html`<a class="aside-link credit" href="/device">This browser may clear your games. Keep a backup.</a>`;
}
