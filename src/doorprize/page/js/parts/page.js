// A page of text and tables, as the server describes it.
import { html } from "../ui.js";
import { Ladder } from "./graph.js";
import { Portrait } from "./portrait.js";
import { ScoreSheet } from "./score_sheet.js";

const LONG_WORD = /\S{13}|[MW\u1100-\uffff]{6}/; // Such a name may have to be broken, to leave room for the figures.
const HASH = /^[0-9a-f]{64}$/;
const BETWEEN_DICE = /\b([1-6]) (?=[1-6]\b)/g;

const withDiceOnOneLine = (text) => text.replace(BETWEEN_DICE, "$1\u00a0");

function Grid({ columns, align, rows, portraits }) {
  const holdsFigures = (column) => align[column] === ">";
  function cellClass(text, column) {
    if (holdsFigures(column)) return "figure";
    return LONG_WORD.test(text) ? "long" : null;
  }
  const heading = (text, column) => html`<th scope="col" class=${holdsFigures(column) ? "figure" : null}>${text}</th>`;
  const cell = (text, column) => html`<td class=${cellClass(text, column)}><bdi>${withDiceOnOneLine(text)}</bdi></td>`;
  function cells(row, place) {
    if (!portraits[place]) return row.map(cell);
    const named = html`<td><span class="with-portrait"><${Portrait} ...${portraits[place]} />${row[0]}</span></td>`;
    return [named, ...row.map(cell).slice(1)];
  }
  return html`
    <div class="grid" data-first=${columns[0]} tabindex="0" role="group" aria-label=${columns.join(", ")}>
      <table>
        <thead><tr>${columns.map(heading)}</tr></thead>
        <tbody>${rows.map((row, place) => html`<tr>${cells(row, place)}</tr>`)}</tbody>
      </table>
    </div>
  `;
}

const BLOCKS = {
  text: ({ text }) => html`<p class=${HASH.test(text) ? "hex" : null}>${text}</p>`,
  heading: ({ text }) => html`<h2>${text}</h2>`,
  grid: Grid,
  ladder: Ladder,
  sheet: (sheet) => html`<${ScoreSheet} ...${sheet} />`,
  graph: () => null, // The review draws its own, which follows the replay.
};

export function Page({ page }) {
  if (!page) return null;
  return html`<div class="page">${page.blocks.map((block) => BLOCKS[block.kind](block))}</div>`;
}
