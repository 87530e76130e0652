// Draws the score pad, on which a throw of real dice, or just a turn's total, is tapped in.

import { classes, commas, html, useEffect } from "../../js/ui.js";
import { Die } from "./die.js";

const AMOUNTS = [50, 100, 200, 300, 400, 500, 600, 700, 800, 900, 1000, 2000];
const FACES = [1, 2, 3, 4, 5, 6];

/** Keeps the screen on while that is `wanted`, since a phone on the table must not go dark. */
export function useAwake(wanted) {
  useEffect(() => {
    if (!wanted) return;
    let lock;
    function hold() {
      lock = navigator.wakeLock?.request("screen").catch(() => null);
    }
    hold();
    // The browser lets go of the lock whenever the page is hidden.
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}

/** Returns the attributes of a button that presses this intent. */
const pressing = (sitting, intent) => ({ onClick: () => sitting.press(intent), "aria-disabled": sitting.waiting });

/** Returns the faces entered so far. There are none if what was typed cannot be dice. */
function facesOf(typed) {
  return /^[1-6]*$/.test(typed) ? [...typed].map(Number) : [];
}

function DiceKeys({ sitting }) {
  const faces = facesOf(sitting.hand.entry.typed);
  const slots = Array.from({ length: sitting.view.left }, (_, place) => {
    if (place >= faces.length) return html`<div class="place empty"></div>`;
    return html`<div class="place kept"><${Die} face=${faces[place]} /></div>`;
  });
  const keys = FACES.map((face) => html`
    <button class="place piece" aria-label="Add a ${face}" ...${pressing(sitting, `face ${face}`)}>
      <${Die} face=${face} />
    </button>
  `);
  return html`
    <div class="row" role="img" aria-label="So far: ${faces.length ? faces.join(" ") : "none"}">${slots}</div>
    <div class="row">${keys}</div>
  `;
}

function AmountKeys({ sitting }) {
  const keys = AMOUNTS.map((points) => html`
    <button class="piece" ...${pressing(sitting, `add ${points}`)}>+${commas(points)}</button>
  `);
  return html`<div class="amounts">${keys}</div>`;
}

/** Returns what the Bank button would bank: the total entered, or else the points of the dice just kept. */
function pointsToBank({ typed, byDice }, view) {
  const enteringDice = byDice && facesOf(typed).length > 0;
  if (!enteringDice && Number(typed)) return Number(typed);
  return view.event === "keep" ? view.turn : 0;
}

export function Pad({ sitting }) {
  const { view, alert } = sitting;
  const { entry } = sitting.hand;
  const { typed, byDice } = entry;
  const points = pointsToBank(entry, view);
  const alarming = view.tone === "alarm" && view.banner;
  return html`
    <section class="felt entry" aria-label="This turn">
      <div class="tabs">
        <button aria-pressed=${!byDice} ...${pressing(sitting, "by total")}>Total</button>
        <button aria-pressed=${byDice} ...${pressing(sitting, "by dice")}>Dice</button>
      </div>
      <${byDice ? DiceKeys : AmountKeys} sitting=${sitting} />
    </section>
    <div class="talk">
      <p class=${alert ? "alert" : "prompt"} role="alert">${alert ? alert : view.says}</p>
      <p class=${classes("verdict", alarming && "alert")}>
        ${view.prompt}${view.event === "keep" && ` So far: ${commas(view.turn)}.`}
      </p>
    </div>
    <div class="actions" aria-busy=${sitting.busy}>
      <button class="button" ...${pressing(sitting, "undo")}>${typed && !byDice ? "Clear" : "Undo"}</button>
      ${view.inheritance && !typed && html`<button class="button" ...${pressing(sitting, "inherit")}>Inherit</button>`}
      <button class="button danger" ...${pressing(sitting, "bust")}>Bust</button>
      <button class="button primary wide" ...${pressing(sitting, "enter")} aria-disabled=${!points}>
        Bank ${points ? commas(points) : ""}
      </button>
    </div>
  `;
}
