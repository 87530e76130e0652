// The score pad: tapping in a throw of real dice, or just a turn's total.

import { classes, commas, html, remembered, useEffect } from "../../js/ui.js";
import { Die } from "./die.js";

const AMOUNTS = [50, 100, 200, 300, 400, 500, 600, 700, 800, 900, 1000, 2000];

/** What is being entered: faces, or a total, which ends in 0 as no die does. It outlasts a reload. */
export class Entry {
  constructor(sitting) {
    this.sitting = sitting;
    this.byDice = Boolean(remembered("local", "by dice"));
    const [at, typed] = (remembered("session", "entry") ?? "").split("=");
    this.typed = at === this.#place ? typed : "";
  }

  get #place() {
    return `${this.sitting.frame.id}:${this.sitting.frame.view.number}`;
  }

  get #soFar() {
    const { event, turn } = this.sitting.frame.view;
    return ["keep", "inherit"].includes(event) ? turn : 0;
  }

  type(typed) {
    this.typed = typed;
    remembered("session", "entry", `${this.#place}=${typed}`);
  }

  /** What to send; null if it has been dealt with; undefined if it is not for this. */
  take(intent, picking) {
    const [verb, what] = intent.split(" ");
    if (verb === "by" || (verb === "hint" && !picking && !this.byDice && !this.sitting.frame.view.inheritance)) {
      this.byDice = what !== "total";
      remembered("local", "by dice", this.byDice || null);
      this.sitting.alert = verb === "hint" ? "Tap in the throw, and then ask again." : "";
      this.type("");
    } else if (picking) return undefined;
    else if (verb === "add") this.type(`${Math.min((+this.typed || this.#soFar) + +what, 99950)}`);
    else if (verb === "digit" || verb === "face") this.type((this.typed + what).slice(0, 6));
    else if (verb === "rub" || (verb === "undo" && this.typed)) this.type(this.byDice || verb === "rub" ? this.typed.slice(0, -1) : "");
    else return verb === "enter" && this.typed ? [`entry ${this.typed}`] : undefined;
    return verb === "face" && this.typed.length === this.sitting.frame.view.left ? [`entry ${this.typed}`] : null;
  }
}

/** A phone on the table must not go dark. The browser lets go whenever the page is hidden. */
export function useAwake(wanted) {
  useEffect(() => {
    let lock;
    const hold = () => (lock = navigator.wakeLock?.request("screen").catch(() => null));
    if (!wanted) return;
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}

export function Pad({ sitting }) {
  const { view, waiting, hand: { entry: { typed, byDice } } } = sitting;
  const pressing = (intent) => ({ onClick: () => sitting.press(intent), "aria-disabled": waiting });
  const faces = /^[1-6]*$/.test(typed) ? [...typed] : [];
  const dice = html`
    <div class="row" role="img" aria-label="So far: ${faces.join(" ") || "none"}">
      ${Array.from({ length: view.left }, (_, n) =>
        html`<div class=${classes("place", faces[n] ? "kept" : "empty")}>${faces[n] && html`<${Die} face=${+faces[n]} />`}</div>`)}
    </div>
    <div class="row">
      ${[1, 2, 3, 4, 5, 6].map(
        (face) => html`<button class="place piece" aria-label="Add a ${face}" ...${pressing(`face ${face}`)}><${Die} face=${face} /></button>`,
      )}
    </div>
  `;
  const amounts = html`<div class="amounts">
    ${AMOUNTS.map((points) => html`<button class="piece" ...${pressing(`add ${points}`)}>+${commas(points)}</button>`)}
  </div>`;
  const total = !byDice || !faces.length ? +typed : 0;
  const tab = (what, label) => html`<button aria-pressed=${byDice === (what === "dice")} ...${pressing(`by ${what}`)}>${label}</button>`;
  return html`
    <section class="felt entry" aria-label="This turn">
      <div class="tabs">${tab("total", "Total")}${tab("dice", "Dice")}</div>
      ${byDice ? dice : amounts}
    </section>
    <div class="talk">
      <p class=${sitting.alert ? "alert" : "prompt"} role="alert">${sitting.alert || view.says}</p>
      <p class=${classes("verdict", view.tone === "alarm" && view.banner && "alert")}>
        ${view.prompt}${view.event === "keep" && ` So far: ${commas(view.turn)}.`}
      </p>
    </div>
    <div class="actions" aria-busy=${sitting.busy}>
      <button class="button" ...${pressing("undo")}>${typed && !byDice ? "Clear" : "Undo"}</button>
      ${view.inheritance && !typed && html`<button class="button" ...${pressing("inherit")}>Inherit</button>`}
      <button class="button danger" ...${pressing("bust")}>Bust</button>
      <button class="button primary wide" ...${pressing("enter")} aria-disabled=${!total && view.event !== "keep"}>
        Bank ${total || view.event === "keep" ? commas(total || view.turn) : ""}
      </button>
    </div>
  `;
}
