// One die.
import { html } from "../../js/ui.js";

const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"]; // cells of a 3 x 3 grid

export const Die = ({ face }) => html`
  <svg class="die" viewBox="0 0 20 20" aria-hidden="true">
    ${[...PIPS[face]].map((cell) => html`<circle cx=${5.2 + 4.8 * (+cell % 3)} cy=${5.2 + 4.8 * Math.floor(+cell / 3)} r="1.85" />`)}
  </svg>
`;
