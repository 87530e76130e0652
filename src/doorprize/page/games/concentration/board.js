// Drawing a view of Concentration: the counts, the boxes, and the digit chart.

import { classes, html, keepFocus } from "../../js/ui.js";
import { useLoaded } from "../../js/server.js";
import { Pixels } from "../../js/parts/icon.js";
import { Portrait } from "../../js/parts/portrait.js";

export const Figures = ({ look, figures, active }) => html`<dl class=${look}>
  ${figures.map(([name, value], n) => html`<div class=${n === active ? "on-turn" : null}><dt><bdi>${name}</bdi></dt><dd>${value}</dd></div>`)}
</dl>`;

export const Counts = ({ view }) => html`<div class="standing">
  <${Figures} look="counts" figures=${view.figures} active=${view.active} />
  ${view.portrait && html`<${Portrait} ...${view.portrait} />`}
</div>`;

function Box({ box: { letter, value, part, cleared }, place, waiting, onTap }) {
  const where = `column ${(place % 5) + 1}, row ${Math.floor(place / 5) + 1}`;
  const shared = {
    class: classes("box", value ? "open" : part && "lifted", part && !cleared && "shown"),
    "aria-label": `${letter}: ${value ?? (part ? `${part.name}, in ${where}` : "closed")}`,
  };
  const inside = html`
    ${part && html`<${Pixels} rows=${part.pixels} margin=${1} />`}
    <span class="lid" aria-hidden="true"><span class="front">${letter}</span><span class="back">${value}</span></span>
  `;
  if (!onTap) return html`<div ...${shared} role="img">${inside}</div>`;
  return html`<button ...${shared} aria-disabled=${cleared || waiting} onMouseDown=${keepFocus} onClick=${() => onTap(letter)}>
    ${inside}
  </button>`;
}

export const Board = ({ view, busy, ...tapping }) => html`
  <section class=${classes("board", `after-${view.event}`)} aria-label="The boxes" aria-busy=${busy}>
    ${view.boxes.map((box, place) => html`<${Box} key=${box.letter} box=${box} place=${place} ...${tapping} />`)}
    ${view.fits?.map(
      (digits, column) => html`<p class="fits">
        <span class="unseen">Column ${column + 1} fits </span>${digits.length > 8 ? "any" : digits.join(" ")}
      </p>`,
    )}
  </section>
`;

export const Chart = () => html`
  <ol class="chart" start="0">
    ${useLoaded("study/concentration").data?.digits.map(
      (parts, digit) => html`<li>
        <div role="img" aria-label=${parts.map((part) => part.name).join(", ")}>
          ${parts.map((part) => html`<${Pixels} rows=${part.pixels} margin=${1} />`)}
        </div>
        <b>${digit}</b>
      </li>`,
    )}
  </ol>
`;
