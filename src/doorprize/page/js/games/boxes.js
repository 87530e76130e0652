// Playing Concentration.

import { classes, html, keepFocus, useKeys, useState } from "../ui.js";
import { useLoaded } from "../server.js";
import { Icon } from "../parts/icon.js";
import { Dialog, Screen, Tool } from "../parts/screen.js";
import { Share } from "../parts/share.js";
import { Asked, Ending, GameMenu, HelpDialog, noteOf, Proof } from "./around.js";
import { Board, Chart, Counts } from "./boxes-board.js";
import { BoxesSitting } from "./boxes-sitting.js";
import { useSitting } from "./sitting.js";

const STEPS = { arrowleft: -1, arrowright: 1, arrowup: -5, arrowdown: 5 };
const KEYS =
  "Keys: A to Y open a box, as do the arrows and Enter. Five digits and Enter make a guess. Z shows the digit chart.";

/** True once on each browser; always, if the browser will remember nothing. */
function isFirstGame() {
  try {
    const first = !localStorage.getItem("instructed");
    localStorage.setItem("instructed", "yes");
    return first;
  } catch {
    return true;
  }
}

/** @param {number} step */
function moveFocus(step) {
  const boxes = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("button.box")]);
  const at = boxes.findIndex((box) => box === document.activeElement);
  boxes[at < 0 ? 12 : (at + step + 25) % 25]?.focus();
}

function Pad({ sitting, onChart }) {
  const { guess, view } = sitting;
  const pressing = (key) => ({ onMouseDown: keepFocus, onClick: () => sitting.press(key) });
  const digits = (row) =>
    [...row].map((digit) => html`<button class="button" ...${pressing(digit)}>${digit}</button>`);
  return html`
    <section class="guessing" aria-label="Your guess">
      <div class="guess-row">
        <button class="button chart-button" onClick=${onChart}>Digit chart</button>
        <output aria-label="Your guess"
          >${[0, 1, 2, 3, 4].map((n) => html`<span class=${classes(n === guess.length && "next")}>${guess[n]}</span>`)}</output
        >
      </div>
      <div class="pad">
        ${digits("12345")}
        <button class="button" aria-label="Rub out" ...${pressing("rub")}><${Icon} name="rub" /></button>
        ${digits("67890")}
        <button class="button primary" aria-disabled=${guess.length < 5} ...${pressing("guess")}>
          Guess
        </button>
      </div>
      ${view.wrong.length > 0 && html`<p class="tried">Not ${view.wrong.join(", ")}</p>`}
    </section>
  `;
}

const Result = ({ game }) => html`
  <${Ending} game=${game} again=${game.share ? "Another board" : "Play again"}>
    ${game.share && html`<${Share} text=${game.share.join("\n")} label="Share" />`}
    <dl class="sums">
      ${game.view.sums.map(
        ([name, amount]) =>
          html`<div>
            <dt>${name}</dt>
            <dd>${amount}</dd>
          </div>`,
      )}
    </dl>
  <//>
`;

export function Boxes({ game: first }) {
  const sitting = useSitting(BoxesSitting, first);
  const [open, setOpen] = useState(() => (isFirstGame() && first.fresh ? "help" : ""));
  const digits = useLoaded("help/concentration").data?.digits;
  const { game, view } = sitting;
  const close = () => setOpen("");
  useKeys((key) => {
    const named = { enter: "guess", backspace: "rub", "!": "hint" }[key];
    if (view.over) return false;
    if (key in STEPS) moveFocus(STEPS[key]);
    else if (key === "z" || key === "?") setOpen(key === "z" ? "chart" : "help");
    else if (named || /^[a-y0-9]$/.test(key)) sitting.press(named ?? key.toUpperCase());
    else return false;
    // Enter must now make the guess, not open the box that the arrows were on.
    if (/^\d$/.test(key)) document.querySelector("h1")?.focus({ preventScroll: true });
    return true;
  });

  const tools = html`
    ${!view.over && html`<${Tool} icon="hint" label="Hint" onClick=${() => sitting.press("hint")} />`}
    <${Tool} icon="help" label="How to play" onClick=${() => setOpen("help")} />
    <${Tool} icon="more" label="This game" onClick=${() => setOpen("menu")} />
  `;
  return html`
    <${Screen}
      kind="play boxes"
      title=${game.day ? "Daily board" : game.title}
      note=${noteOf(game, game.day)}
      tools=${tools}
    >
      <div class="column">
        <${Counts} view=${view} />
        <${Board}
          view=${view}
          hint=${game.hint}
          onTap=${view.over ? null : (letter) => sitting.tap(letter)}
        />
        <div class="talk">
          <p>${view.says}</p>
          <p class="alert" role="alert">${sitting.alert}</p>
          ${!sitting.alert && html`<p class="prompt">${view.prompt}</p>`}
        </div>
      </div>
      <div class="column">
        ${
          view.over
            ? html`<${Result} game=${game} />`
            : html`
                <section class="beside" aria-label="The digit chart"><${Chart} digits=${digits} /></section>
                <${Pad} sitting=${sitting} onChart=${() => setOpen("chart")} />
              `
        }
      </div>
      <${Proof} game=${game} over=${view.over} />
      <${Asked} sitting=${sitting} />
      ${open === "menu" && html`<${GameMenu} sitting=${sitting} cost="No score is entered." onClose=${close} />`}
      ${
        open === "help" &&
        html`
          <${HelpDialog} topic="concentration" keys=${KEYS} onClose=${close}>
            <div class="actions">
              <button class="button primary" autofocus onClick=${() => setOpen("chart")}>
                See the digits
              </button>
            </div>
          <//>
        `
      }
      ${
        open === "chart" &&
        html`
          <${Dialog} title="The digits" onClose=${close}>
            <${Chart} digits=${digits} />
            <div class="actions">
              <button class="button primary" autofocus onClick=${close}>To the game</button>
            </div>
          <//>
        `
      }
    <//>
  `;
}
