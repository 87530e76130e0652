// How an open page says that a move or an invitation is waiting: its title, its icon, its badge and one sound.
import { remembered, useEffect, useRef } from "../ui.js";
import { countInTheTitle } from "../title.js";
import { canSound, soundEvenIfHidden } from "../play/effects.js";

const LAST_SOUND = "last call";
const THIS_TAB = Math.random().toString(36);
const CLAIM_SETTLES = 200; // ms for what one tab stores to reach the others

function mark(count) {
  countInTheTitle(count);
  const icon = document.querySelector("link[rel=icon]");
  const picture = count ? "/icon-called.svg" : "/icon.svg";
  if (icon?.getAttribute("href") !== picture) icon?.setAttribute("href", picture);
  navigator.setAppBadge?.(count).catch(() => {});
}

const lastSound = () => JSON.parse(remembered("local", LAST_SOUND) ?? "null");

/** Every tab hears of a call at once. Each that can sound stores a claim, and the one whose claim is left does.
 * Web Locks would be simpler, but a page on plain http has none. */
function soundInOneTab(fresh, all) {
  const sounded = lastSound()?.tokens ?? [];
  if (!canSound() || fresh.every((token) => sounded.includes(token))) return;
  remembered("local", LAST_SOUND, JSON.stringify({ tab: THIS_TAB, tokens: all }));
  setTimeout(() => {
    const winner = lastSound()?.tab ?? THIS_TAB;
    if (winner === THIS_TAB) soundEvenIfHidden("call");
  }, CLAIM_SETTLES);
}

/** What was already waiting when the page opened, or when the player signed in, is marked but makes no sound. */
export function useCalls(me) {
  const before = useRef(null);
  useEffect(() => {
    if (!me) return;
    mark(me.calls.length);
    const known = before.current?.player === me.player ? before.current.calls : me.calls;
    const fresh = me.calls.filter((token) => !known.includes(token));
    if (fresh.length) soundInOneTab(fresh, me.calls);
    before.current = me;
  }, [me]);
}
