// Playing Concentration, alone or in a race: the board, the words under it, and the keypad for a guess.

import { classes, html } from "../../js/ui.js";
import { Icon } from "../../js/parts/icon.js";
import { Ending } from "../../js/play/ending.js";
import { Board, Chart, Counts, Figures, Remark, SIDE } from "./board.js";

export { Chart };
export { Hand } from "./hand.js";

/** One position of a replay. */
export const Position = ({ view }) => html`<${Counts} view=${view} /><${Remark} view=${view} /><${Board} view=${view} />`;

const Key = ({ sitting, intent, live, look, label, children }) => html`
  <button class=${classes("button", look)} aria-label=${label} aria-disabled=${!live} onClick=${() => sitting.press(intent)}>
    ${children}
  </button>
`;

/** The digits typed so far, with the next place marked. */
function Typed({ typed, live }) {
  const slot = (_, place) => html`<span class=${classes(live && place === typed.length && "next")}>${typed[place]}</span>`;
  return html`<output aria-label="Your guess">${Array.from({ length: SIDE }, slot)}</output>`;
}

/** Guess, or in practice Next once the answer has been marked. */
function MainKey({ sitting }) {
  const { view, waiting, hand } = sitting;
  if (sitting.offers("next")) {
    return html`<${Key} sitting=${sitting} intent="next" look="primary" live=${!waiting && !sitting.beats.length}>Next<//>`;
  }
  const live = view.can_guess && hand.typed.length === SIDE && !waiting;
  return html`<${Key} sitting=${sitting} intent="guess" look="primary" live=${live}>Guess<//>`;
}

function Keypad({ sitting }) {
  const { view, hand: { typed } } = sitting;
  const hasRoom = view.can_type && typed.length < SIDE;
  const digitKey = (digit) => html`<${Key} sitting=${sitting} intent="digit ${digit}" live=${hasRoom}>${digit}<//>`;
  return html`
    <section class="beside" aria-label="The digit chart"><${Chart} /></section>
    <section class="guessing" aria-label="Your guess">
      <div class="guess-row">
        <${Key} sitting=${sitting} intent="chart" look="chart-button" live>Digit chart<//>
        <${Typed} typed=${typed} live=${view.can_type} />
      </div>
      <div class="pad">
        ${[1, 2, 3, 4, 5].map(digitKey)}
        <${Key} sitting=${sitting} intent="undo" label="Rub out" live=${typed !== ""}><${Icon} name="rub" /><//>
        ${[6, 7, 8, 9, 0].map(digitKey)}
        <${MainKey} sitting=${sitting} />
      </div>
      ${view.wrong.length > 0 && html`<p class="tried">Not ${view.wrong.toReversed().join(", ")}</p>`}
    </section>
  `;
}

/** The second line under the board: the most urgent thing that there is to say. */
function advice({ view, waiting, frame }) {
  if (waiting) return "Waiting…";
  if (frame.notice) return frame.notice;
  if (frame.tip) return frame.tip;
  return view.prompt;
}

function Words({ sitting }) {
  const { view, over, frame: { tip } } = sitting;
  const alert = over ? "" : sitting.alert; // The ending shows its own.
  const isRace = view.active !== null;
  // A tip takes the prompt's line, and in a race the player must still be told whose turn it is.
  const firstLine = tip && isRace && view.prompt ? view.prompt : view.says;
  return html`<div class="talk">
    <p>${firstLine}</p>
    <p class="alert" role="alert">${alert}</p>
    ${!alert && html`<p class=${tip ? "tip" : "prompt"}>${advice(sitting)}</p>`}
  </div>`;
}

/** Who won a race, or how the score of a game alone adds up. A game that was given up has no score. */
function Result({ view }) {
  if (view.sums.length) return html`<${Figures} look="sums" figures=${view.sums} />`;
  return html`<h2 class="outcome">${view.outcome || "Game over"}</h2>`;
}

export function Table({ sitting }) {
  const { view, over, waiting, busy } = sitting;
  const tap = (letter) => sitting.press(`tap ${letter}`);
  return html`
    <div class="column">
      <${Counts} view=${view} />
      ${!over && html`<${Remark} view=${view} />`}
      <${Board} view=${view} busy=${busy} locked=${waiting || !view.can_open} onTap=${over ? null : tap} />
      <${Words} sitting=${sitting} />
    </div>
    <div class="column">
      ${over ? html`<${Ending} sitting=${sitting}><${Result} view=${view} /><//>` : html`<${Keypad} sitting=${sitting} />`}
    </div>
  `;
}
