// A page of text and tables, as the server describes it.

import { html } from "../ui.js";
import { Ladder } from "./graph.js";

const LONG = /\S{13}|[MW\u1100-\uffff]{6}/; // a name that may have to break, to leave room for the figures

function Grid({ columns, align, rows }) {
  const side = (column) => (align[column] === ">" ? "figure" : null);
  return html`
    <div class="grid" tabindex="0" role="group" aria-label=${columns.join(", ")}>
      <table>
        <thead>
          <tr>
            ${columns.map((text, n) => html`<th scope="col" class=${side(n)}>${text}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            (row) =>
              html`<tr>
                ${row.map((text, n) => html`<td class=${side(n) ?? (LONG.test(text) ? "long" : null)}><bdi>${text}</bdi></td>`)}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
  `;
}

const BLOCKS = {
  text: ({ text }) => html`<p class=${/^[0-9a-f]{64}$/.test(text) ? "hex" : null}>${text}</p>`,
  heading: ({ text }) => html`<h2>${text}</h2>`,
  grid: Grid,
  ladder: Ladder,
  graph: () => null, // the review draws its own, which can be stepped through
};

export const Page = ({ page }) =>
  page ? html`<div class="page">${page.blocks.map((block) => BLOCKS[block.kind](block))}</div>` : null;
