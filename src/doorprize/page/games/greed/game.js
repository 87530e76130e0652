// Playing Greed.

import { announce, classes, commas, html } from "../../js/ui.js";
import { slidUnder } from "../../js/input.js";
import { sound } from "../../js/play/effects.js";
import { Ending } from "../../js/play/ending.js";
import { Speech } from "../../js/parts/portrait.js";
import { Entry, Pad, useAwake } from "./pad.js";
import { Felt, Meter, Scores } from "./table.js";

export const Position = ({ view, own }) => html`<${Scores} view=${view} own=${own} /><${Felt} view=${view} />`;

const ARROWS = { up: "↑", left: "←", right: "→" };
const cap = (key) => html`<kbd aria-hidden="true">${key}</kbd>`;

/** Picks follow the graph that the server sent, so no rule is known here. */
export class Hand {
  picks = [""]; // each is the places picked so far; the last can be taken back

  constructor(sitting) {
    this.sitting = sitting;
    this.entry = sitting.frame.real_dice ? new Entry(sitting) : null;
  }

  get places() {
    return this.picks[this.picks.length - 1];
  }

  get draft() {
    return this.sitting.beats.length ? null : this.sitting.frame.drafts?.[this.places];
  }

  movedOn() {
    this.picks = [""];
    this.entry?.type("");
  }

  describe(said) {
    const { draft, sitting: { view } } = this;
    const offers = draft?.offers.map((offer) => `${offer.name} for ${commas(offer.points)}`).join(", ");
    const next = draft ? `${draft.reminder} On the table: ${offers}.` : view.prompt;
    return said?.number === view.number ? next : `${view.spoken} ${next}`;
  }

  /** What to send, if anything. */
  take(intent) {
    const { draft } = this;
    const entered = this.entry?.take(intent, Boolean(draft));
    if (entered !== undefined) return entered;
    if (!draft) return [intent];
    if (this.entry) intent = { enter: "bank", rub: "undo" }[intent] ?? intent;
    if (intent === "undo" && this.picks.length > 1) return void this.picks.pop();
    const lead = draft.keys[intent] ?? draft.taps[intent.split(" ")[1] - 1];
    const refusal = lead?.refusal ?? draft.refusals[intent];
    if (refusal) return void (this.sitting.alert = refusal);
    if (!lead) return intent in draft.refusals ? [`keep ${draft.keep}`, intent] : [intent];
    this.picks.push(lead.to);
    sound("pick");
    announce(`${this.draft.banner} This turn ${commas(this.draft.total)}, with ${this.draft.left} to throw.`);
  }
}

function Controls({ sitting }) {
  const { view, frame, watching, waiting, hand: { draft } } = sitting;
  const pressing = (intent) => ({ onClick: () => sitting.press(intent) });
  const coaxing = draft?.keep ? (draft.refusals.bank ?? "Throw the rest, or bank.") : "Tap the dice that you want to keep.";
  const said = draft ? draft.reminder || coaxing : view.says;
  const resting = !sitting.beats.length;
  const [prompt, tip] = resting ? [frame.notice || ((!frame.tip || view.inheritance) && view.prompt), frame.tip] : [];
  const may = (then) => !sitting.busy && (draft ? !draft.refusals[then] : then === "throw" && view.mine);
  const throwing = may("throw") ? `Throw ${draft?.left ?? view.left}` : waiting ? "Waiting…" : "Throw";
  const switches = sitting.beats.length || !frame.notice ? [] : frame.actions.filter(({ intent }) => / off$/.test(intent));
  const next = html`<div class="actions" aria-busy=${sitting.busy}><button class="button primary" ...${pressing("next")}>Next${cap("Enter")}</button></div>`;
  const bank = html`<button key="bank" class="button" aria-disabled=${!may("bank")} ...${pressing("bank")}>
    ${may("bank") ? `Bank ${commas(draft.total)}` : "Bank"}${cap("Enter")}
  </button>`;
  const inherit = html`<button key="inherit" class="button" ...${pressing("inherit")}>Inherit ${commas(view.inheritance_points)}${cap("I")}</button>`;
  const actions = html`
    <div class="actions" aria-busy=${sitting.busy}>
      ${frame.real_dice && html`<button class="button" ...${pressing("undo")}>Undo</button>`}
      ${view.inheritance && resting ? inherit : bank}
      <button class=${classes("button", !watching && "primary")} aria-disabled=${!may("throw") && !watching} ...${pressing("throw")}>
        ${watching ? "Skip" : throwing}${cap("↓")}
      </button>
    </div>
  `;
  return html`
    <div class="talk">
      ${!sitting.alert && !switches.length && (!tip || !draft || draft.reminder) && html`<p class=${classes(draft?.reminder && "reminder")}>${said}</p>`}
      <p class="alert" role="alert">${sitting.alert}</p>
      ${!sitting.alert && prompt && html`<p class="prompt">${prompt}</p>`}
      ${!sitting.alert && !prompt && tip && html`<p class="tip">${tip}</p>`}
      ${view.remark && !draft && !switches.length && html`<${Speech} view=${view} />`}
      <div class="offers">
        ${switches.map(
          ({ intent, key, label }) => html`<button class="chip" ...${pressing(intent)}>${cap(key)}Turn ${label}</button>`,
        )}
        ${draft?.offers.map(
          ({ key, name, points }) => html`
            <button class="chip piece" key=${key} aria-disabled=${waiting} onClick=${(event) => slidUnder(event, key) || sitting.press(key)}>
              ${cap(ARROWS[key])}<span>${name} <b>+${commas(points)}</b></span>
            </button>
          `,
        )}
      </div>
    </div>
    ${view.event === "marked" ? next : actions}
  `;
}

export function Table({ sitting }) {
  const { view, hand: { draft, places, entry } } = sitting;
  const picking = draft && { draft, places: [...places].map(Number), onTap: (place) => sitting.press(`die ${place + 1}`) };
  const ending = html`<${Ending} sitting=${sitting}>
    <h2 class="outcome">${view.banner}</h2>
    <p>${view.says} ${view.prompt}</p>
  <//>`;
  const table = html`
    ${view.odds && html`<${Meter} chance=${view.chance} words=${view.odds} />`}
    <${Felt} view=${view} tumbling=${sitting.beats[0]?.rolling} ...${picking} />
    <${Controls} sitting=${sitting} />
  `;
  const entering = entry && view.mine && !draft && !sitting.beats.length;
  useAwake(Boolean(entry) && !sitting.over);
  return html`<${Scores} view=${view} own=${sitting.frame.own} />
    ${sitting.over ? ending : entering ? html`<${Pad} sitting=${sitting} />` : table}`;
}
