// Drawing a view of Concentration: the counts, the boxes, and the digit chart.

import { classes, commas, html, keepFocus } from "../ui.js";
import { Pixels } from "../parts/icon.js";

export function Counts({ view }) {
  const counts = {
    Points: view.points,
    "Non-matches": view.non_matches,
    Bonus: view.bonus,
    Tries: view.tries,
  };
  return html`<dl class="counts">
    ${Object.entries(counts).map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${commas(value)}</dd>
        </div>`,
    )}
  </dl>`;
}

function Box({ box: { letter, value, part, cleared }, place, onTap }) {
  const where = `column ${(place % 5) + 1}, row ${Math.floor(place / 5) + 1}`;
  const label = `${letter}: ${value ?? (part ? `${part.name}, in ${where}` : "closed")}`;
  const look = classes("box", value ? "open" : part && "lifted", part && !cleared && "shown");
  const inside = html`
    ${part && html`<${Pixels} rows=${part.pixels} margin=${1} />`}
    <span class="lid" aria-hidden="true"
      ><span class="front">${letter}</span><span class="back">${value}</span></span
    >
  `;
  return onTap
    ? html`<button
        class=${look}
        aria-label=${label}
        aria-disabled=${cleared}
        onMouseDown=${keepFocus}
        onClick=${() => onTap(letter)}
      >
        ${inside}
      </button>`
    : html`<div class=${look} role="img" aria-label=${label}>${inside}</div>`;
}

/** @param {{view: any, hint?: number[][], onTap?: Function}} props */
export const Board = ({ view, hint, onTap }) => html`
  <section class=${classes("board", `after-${view.event}`)} aria-label="The boxes">
    ${view.boxes.map((box, place) => html`<${Box} key=${box.letter} box=${box} place=${place} onTap=${onTap} />`)}
    ${hint?.map(
      (digits, column) => html`
        <p class="fits">
          <span class="unseen">Column ${column + 1} fits </span
          >${digits.length > 8 ? "any" : digits.join(" ")}
        </p>
      `,
    )}
  </section>
`;

export const Chart = ({ digits }) => html`
  <ol class="chart" start="0">
    ${digits?.map(
      (parts, digit) => html`
        <li>
          <div role="img" aria-label=${parts.map((part) => part.name).join(", ")}>
            ${parts.map((part) => html`<${Pixels} rows=${part.pixels} margin=${1} />`)}
          </div>
          <b>${digit}</b>
        </li>
      `,
    )}
  </ol>
`;
