// The places at the end of a game.

import { classes, commas, html } from "../../js/ui.js";

export function Results({ view }) {
  const row = ([place, seat]) => html`
    <tr class=${classes(place === 1 && "winner")}>
      <td>${place}.</td>
      <th scope="row"><bdi>${seat === view.you ? "You" : view.names[seat]}</bdi>${view.out.includes(seat) && " (left)"}</th>
      <td class="figure">${commas(view.sides[seat].score)}</td>
    </tr>
  `;
  return html`<table class="results" aria-label="Places and scores"><tbody>${view.finishers.map(row)}</tbody></table>`;
}
