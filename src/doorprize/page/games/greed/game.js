// What the rest of the page needs of Greed: its `Hand`, its `Table` to play at, and a `Position` to look at.

import { html } from "../../js/ui.js";
import { Ending } from "../../js/play/ending.js";
import { Controls } from "./controls.js";
import { Pad, useAwake } from "./pad.js";
import { Felt, Meter, Scores } from "./table.js";

export { Hand } from "./hand.js";

export const Position = ({ view, own }) => html`<${Scores} view=${view} own=${own} /><${Felt} view=${view} />`;

export function Table({ sitting }) {
  const onAScorePad = Boolean(sitting.hand.entry);
  useAwake(onAScorePad && !sitting.over);
  return html`<${Scores} view=${sitting.view} own=${sitting.frame.own} />${belowTheScores(sitting)}`;
}

function belowTheScores(sitting) {
  const { view } = sitting;
  const { draft, places, entry } = sitting.hand;
  if (sitting.over) {
    return html`
      <${Ending} sitting=${sitting}>
        <h2 class="outcome">${view.banner}</h2>
        <p>${view.says} ${view.prompt}</p>
      <//>
    `;
  }
  const awaitsAnEntry = entry && view.mine && !draft && !sitting.beats.length;
  if (awaitsAnEntry) return html`<${Pad} sitting=${sitting} />`;

  let picking = {};
  if (draft) picking = { draft, places: [...places].map(Number), onTap: (place) => sitting.press(`die ${place + 1}`) };
  return html`
    ${view.odds && html`<${Meter} chance=${view.chance} words=${view.odds} />`}
    <${Felt} view=${view} tumbling=${sitting.beats[0]?.rolling} ...${picking} />
    <${Controls} sitting=${sitting} />
  `;
}
