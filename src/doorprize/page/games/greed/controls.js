// Draws what is under the dice: the words, the offers to take, and the buttons.

import { capital, classes, commas, html } from "../../js/ui.js";
import { slidUnder } from "../../js/input.js";
import { Speech } from "../../js/parts/portrait.js";

const ARROWS = { up: "↑", left: "←", right: "→" };

const keycap = (key) => html`<kbd aria-hidden="true">${key}</kbd>`;

/** Is the table waiting for the player, rather than showing moves that have been made? */
const atRest = (sitting) => sitting.beats.length === 0;

/** Returns the actions that turn an aid off. They are offered with the notice that aids make a game unranked. */
function aidSwitches(sitting) {
  if (!atRest(sitting) || !sitting.frame.notice) return [];
  return sitting.frame.actions.filter(({ intent }) => intent.endsWith(" off"));
}

/** Returns the first line: what has just happened, or while picking, what to do with the throw. */
function commentary(view, draft) {
  if (!draft) return view.says;
  if (draft.reminder) return draft.reminder;
  if (!draft.keep) return "Tap the dice that you want to keep.";
  return draft.refusals.bank ?? "Throw the rest, or bank.";
}

/** Draws the second line. A phone has room for only one of the notice, the prompt and the tip. */
function guidance({ frame, view }) {
  if (frame.notice) return html`<p class="prompt">${frame.notice}</p>`;
  const tipComesFirst = frame.tip && !view.inheritance;
  if (view.prompt && !tipComesFirst) return html`<p class="prompt">${view.prompt}</p>`;
  if (frame.tip) return html`<p class="tip">${frame.tip}</p>`;
  return null;
}

function Offer({ sitting, offer }) {
  function take(event) {
    if (!slidUnder(event, offer.key)) sitting.press(offer.key);
  }
  return html`
    <button class="chip piece" aria-disabled=${sitting.waiting} onClick=${take}>
      ${keycap(ARROWS[offer.key])}<span>${offer.name} <b>+${commas(offer.points)}</b></span>
    </button>
  `;
}

function Words({ sitting }) {
  const { view, frame, alert } = sitting;
  const { draft } = sitting.hand;
  const switches = aidSwitches(sitting);
  // While picking, a tip takes the place of the commentary, unless that is a reminder of a held triple.
  const tipSaysEnough = frame.tip && draft && !draft.reminder;
  const showCommentary = !alert && !switches.length && !tipSaysEnough;
  const showRemark = view.remark && !draft && !switches.length;
  const switchButtons = switches.map(({ intent, key, label }) => html`
    <button class="chip" onClick=${() => sitting.press(intent)}>${keycap(key)}${capital(label)}</button>
  `);
  const offers = draft?.offers.map((offer) => html`<${Offer} key=${offer.key} sitting=${sitting} offer=${offer} />`);
  return html`
    <div class="talk">
      ${showCommentary && html`<p class=${classes(draft?.reminder && "reminder")}>${commentary(view, draft)}</p>`}
      <p class="alert" role="alert">${alert}</p>
      ${!alert && atRest(sitting) && guidance(sitting)}
      ${showRemark && html`<${Speech} view=${view} />`}
      <div class="offers">${switchButtons}${offers}</div>
    </div>
  `;
}

function BankButton({ sitting }) {
  const { draft } = sitting.hand;
  const allowed = !sitting.busy && draft && !draft.refusals.bank;
  return html`
    <button class="button" aria-disabled=${!allowed} onClick=${() => sitting.press("bank")}>
      ${allowed ? `Bank ${commas(draft.total)}` : "Bank"}${keycap("Enter")}
    </button>
  `;
}

const InheritButton = ({ sitting }) => html`
  <button class="button" onClick=${() => sitting.press("inherit")}>
    Inherit ${commas(sitting.view.inheritance_points)}${keycap("I")}
  </button>
`;

/** While someone else's turn is being shown, this same button skips it. */
function ThrowButton({ sitting }) {
  const { view, watching } = sitting;
  const { draft } = sitting.hand;
  const legal = draft ? !draft.refusals.throw : view.mine;
  const allowed = legal && !sitting.busy;
  let label = "Throw";
  if (watching) label = "Skip";
  else if (allowed) label = `Throw ${draft?.left ?? view.left}`;
  else if (sitting.waiting) label = "Waiting…";
  return html`
    <button
      class=${classes("button", !watching && "primary")}
      aria-disabled=${!allowed && !watching}
      onClick=${() => sitting.press("throw")}
    >
      ${label}${keycap("↓")}
    </button>
  `;
}

function buttons(sitting) {
  const { view, frame } = sitting;
  if (view.event === "marked") {
    return html`<button class="button primary" onClick=${() => sitting.press("next")}>Next${keycap("Enter")}</button>`;
  }
  const mayInherit = view.inheritance && atRest(sitting);
  return html`
    ${frame.real_dice && html`<button class="button" onClick=${() => sitting.press("undo")}>Undo</button>`}
    <${mayInherit ? InheritButton : BankButton} sitting=${sitting} />
    <${ThrowButton} sitting=${sitting} />
  `;
}

export const Controls = ({ sitting }) => html`
  <${Words} sitting=${sitting} />
  <div class="actions" aria-busy=${sitting.busy}>${buttons(sitting)}</div>
`;
