// Drawing a view of Concentration: the counts, the boxes, and the digit chart.

import { classes, html, keepFocus } from "../../js/ui.js";
import { useLoaded } from "../../js/server.js";
import { Pixels } from "../../js/parts/icon.js";
import { Portrait } from "../../js/parts/portrait.js";

/** The boxes in a row or a column, and so also the digits in the number. */
export const SIDE = 5;
const NEARLY_EVERY_DIGIT = 9; // as many as fit the first column before any of it is uncovered

export const rowOf = (place) => Math.floor(place / SIDE);
export const columnOf = (place) => place % SIDE;

/** A list of labelled figures. In a race, `active` is the place of the player whose turn it is. */
export function Figures({ look, figures, active }) {
  const figure = ([label, value], place) =>
    html`<div class=${place === active ? "on-turn" : null}><dt><bdi>${label}</bdi></dt><dd>${value}</dd></div>`;
  return html`<dl class=${look}>${figures.map(figure)}</dl>`;
}

export const Counts = ({ view }) => html`<div class="standing">
  <${Figures} look="counts" figures=${view.figures} active=${view.active} />
  ${view.portrait && html`<${Portrait} ...${view.portrait} />`}
</div>`;

/** What the computer says, under its portrait. The row is there even in silence, so that the boxes never move. */
export function Remark({ view: { portrait, speaker, remark } }) {
  if (!portrait) return null;
  return html`<p class="remark">
    ${remark && html`<span key=${remark}><span class="unseen">${speaker}: </span>${remark}</span>`}
  </p>`;
}

/** What a screen reader says is in a box. */
function contents({ value, part }, place) {
  if (value) return value;
  if (part) return `${part.name}, in column ${columnOf(place) + 1}, row ${rowOf(place) + 1}`;
  return "closed";
}

/** A box is a button if it has `onTap`, and otherwise only a picture. */
function Box({ box, place, locked, onTap }) {
  const { letter, value, part, cleared } = box;
  const shownAtTheEnd = part && !cleared;
  const attributes = {
    class: classes("box", value && "open", part && !value && "lifted", shownAtTheEnd && "shown"),
    "aria-label": `${letter}: ${contents(box, place)}`,
  };
  const inside = html`
    ${part && html`<${Pixels} rows=${part.pixels} margin=${1} />`}
    <span class="lid" aria-hidden="true">
      <span class="front">${letter}</span>
      <span class=${classes("back", value === "wild" && "word")}>${value}</span>
    </span>
  `;
  if (!onTap) return html`<div ...${attributes} role="img">${inside}</div>`;
  return html`<button ...${attributes} aria-disabled=${cleared || locked} onMouseDown=${keepFocus} onClick=${() => onTap(letter)}>
    ${inside}
  </button>`;
}

/** The hint under one column. */
function Fits({ digits, column }) {
  const text = digits.length >= NEARLY_EVERY_DIGIT ? "any" : digits.join(" ");
  return html`<p class="fits"><span class="unseen">Column ${column + 1} fits </span>${text}</p>`;
}

/** While it is `locked`, no box can be opened. */
export const Board = ({ view, busy, locked, onTap }) => html`
  <section class=${classes("board", `after-${view.event}`)} aria-label="The boxes" aria-busy=${busy}>
    ${view.boxes.map((box, place) => html`<${Box} key=${box.letter} box=${box} place=${place} locked=${locked} onTap=${onTap} />`)}
    ${view.fits?.map((digits, column) => html`<${Fits} digits=${digits} column=${column} />`)}
    ${view.fits && html`<p class="about-fits" aria-hidden="true">Digits that still fit each column</p>`}
  </section>
`;

const ChartDigit = ({ digit, parts }) => html`<li>
  <div role="img" aria-label=${parts.map((part) => part.name).join(", ")}>
    ${parts.map((part) => html`<${Pixels} rows=${part.pixels} margin=${1} />`)}
  </div>
  <b>${digit}</b>
</li>`;

export const Chart = () => html`
  <ol class="chart" start="0">
    ${useLoaded("study/concentration").data?.digits.map(
      (parts, digit) => html`<${ChartDigit} digit=${digit} parts=${parts} />`,
    )}
  </ol>
`;
