// Draws one die.

import { html } from "../../js/ui.js";

// The pips of each face, as cells of a 3 x 3 grid that are numbered row by row from 0.
const PIPS = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};
const MARGIN = 5.2;
const SPACING = 4.8;

function pip(cell) {
  const column = cell % 3;
  const row = Math.floor(cell / 3);
  return html`<circle cx=${MARGIN + SPACING * column} cy=${MARGIN + SPACING * row} r="1.85" />`;
}

export const Die = ({ face }) => html`
  <svg class="die" viewBox="0 0 20 20" aria-hidden="true">${PIPS[face].map(pip)}</svg>
`;
