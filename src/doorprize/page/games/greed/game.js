// What the rest of the page needs of Greed: its `Hand`, its `Table` to play at, and a `Position` to look at.

import { html } from "../../js/ui.js";
import { Ending } from "../../js/play/ending.js";
import { Controls } from "./controls.js";
import { Results } from "./results.js";
import { Meter, Scores, SittingsFelt, Felt } from "./table.js";

export { Hand } from "./hand.js";

/** The score pad has a `Hand` and a `Table` of its own. */
export const fetchPad = () => import("./pad/table.js");

export const Position = ({ view, own }) => html`<${Scores} view=${view} own=${own} /><${Felt} view=${view} />`;

export function Table({ sitting }) {
  const { view, frame } = sitting;
  const scores = html`<${Scores} view=${view} own=${frame.own} />`;
  if (!sitting.over) {
    return html`
      ${scores}
      ${view.odds && view.sides.length === 2 && html`<${Meter} chance=${view.chance} words=${view.odds} />`}
      <${SittingsFelt} sitting=${sitting} />
      <${Controls} sitting=${sitting} />
    `;
  }

  const hasResults = view.sides.length > 2 && view.places;
  return html`
    ${!hasResults && scores}
    <${Ending} sitting=${sitting}>
      <h2 class="outcome">${view.banner}</h2>
      <p>${view.says} ${view.prompt}</p>
      ${hasResults && html`<${Results} view=${view} />`}
    <//>
  `;
}
