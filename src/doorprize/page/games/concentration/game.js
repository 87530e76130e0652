// Playing Concentration.

import { classes, html } from "../../js/ui.js";
import { Icon } from "../../js/parts/icon.js";
import { Ending } from "../../js/play/ending.js";
import { Board, Chart, Counts, Figures } from "./board.js";

export { Chart };
export const Position = ({ view }) => html`<${Counts} view=${view} /><${Board} view=${view} />`;

const STEPS = { left: [0, 4], right: [0, 1], up: [4, 0], down: [1, 0] };
const stepped = (box, [down, across]) => (Math.floor(box / 5) + down) % 5 * 5 + (box + across) % 5;

/** The guess being typed. The cursor is the focus. */
export class Hand {
  typed = "";

  constructor(sitting) {
    this.sitting = sitting;
  }

  movedOn() {
    const { wrong, event } = this.sitting.frame.view;
    if (wrong.includes(this.typed) || event === "solved" || event === "wrong" && !wrong.length) this.typed = "";
  }

  describe(said) {
    const { view } = this.sitting;
    return said ? view.prompt : `${view.spoken} ${view.prompt}`;
  }

  /** What to send, if anything. */
  take(intent) {
    const [verb, what] = intent.split(" ");
    const boxes = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("button.box")]);
    const at = boxes.findIndex((box) => box === document.activeElement);
    const { typed, sitting: { view } } = this;
    if (verb === "digit") this.typed = (typed + what).slice(0, 5);
    else if (verb === "undo") this.typed = typed.slice(0, -1);
    else if (verb === "cursor") boxes[at < 0 ? 12 : stepped(at, STEPS[what])].focus();
    else if (verb !== "enter" && verb !== "guess") return [intent];
    else if (typed) {
      boxes[at]?.blur();
      if (/^0\d{4}/.test(typed) || view.wrong.includes(typed)) this.typed = "";
      return [`guess ${typed}`];
    } else if (verb === "enter" && at >= 0) return [`tap ${view.boxes[at].letter}`];
  }
}

function Keypad({ sitting }) {
  const { view, waiting, hand: { typed } } = sitting;
  const key = (intent, label, more = {}) =>
    html`<button class="button" aria-disabled=${waiting} onClick=${() => sitting.press(intent)} ...${more}>${label}</button>`;
  const onward = sitting.frame.actions.some(({ intent }) => intent === "next")
    ? key("next", "Next", { class: "button primary" })
    : key("guess", "Guess", { class: "button primary", "aria-disabled": waiting || typed.length < 5 });
  const digits = (row) => [...row].map((digit) => key(`digit ${digit}`, digit));
  return html`
    <section class="beside" aria-label="The digit chart"><${Chart} /></section>
    <section class="guessing" aria-label="Your guess">
      <div class="guess-row">
        ${key("chart", "Digit chart", { class: "button chart-button" })}
        <output aria-label="Your guess">
          ${[0, 1, 2, 3, 4].map((n) => html`<span class=${classes(n === typed.length && "next")}>${typed[n]}</span>`)}
        </output>
      </div>
      <div class="pad">
        ${digits("12345")} ${key("undo", html`<${Icon} name="rub" />`, { "aria-label": "Rub out" })}
        ${digits("67890")} ${onward}
      </div>
      ${view.wrong.length > 0 && html`<p class="tried">Not ${view.wrong.toReversed().join(", ")}</p>`}
    </section>
  `;
}

export function Table({ sitting }) {
  const { view, over, alert, waiting, frame: { notice, tip } } = sitting;
  const ending = html`<${Ending} sitting=${sitting}>
    ${view.sums.length || view.active === null ? html`<${Figures} look="sums" figures=${view.sums} />` : html`<h2 class="outcome">${view.outcome}</h2>`}
  <//>`;
  return html`
    <div class="column">
      <${Counts} view=${view} />
      <${Board} view=${view} busy=${sitting.busy} waiting=${waiting} onTap=${!over && ((letter) => sitting.press(`tap ${letter}`))} />
      <div class="talk">
        <p>${tip && view.active !== null ? view.prompt : view.says}</p>
        <p class="alert" role="alert">${!over && alert}</p>
        ${(over || !alert) && html`<p class=${tip ? "tip" : "prompt"}>${waiting ? "Waiting…" : notice || tip || view.prompt}</p>`}
      </div>
    </div>
    <div class="column">${over ? ending : html`<${Keypad} sitting=${sitting} />`}</div>
  `;
}
