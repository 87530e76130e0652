// Draws the score pad: the sheet, and beside it the keys, the dice being picked, a correction or the result.

import { classes, commas, html } from "../../../js/ui.js";
import { Icon } from "../../../js/parts/icon.js";
import { LiveSheet } from "../../../js/parts/score_sheet.js";
import { Alert } from "../../../js/parts/screen.js";
import { useAwake } from "../../../js/play/awake.js";
import { Controls } from "../controls.js";
import { Results } from "../results.js";
import { SittingsFelt } from "../table.js";
import { Keys, pressing } from "./keys.js";
import { inFull, sumOf } from "./total.js";

export { Hand } from "./hand.js";

/** Two lines: what has just happened, or why a press was refused; and under it, what is wanted or being entered. */
function Words({ sitting, first, second, isUrgent = false }) {
  const slow = sitting.waiting && "Sending…";
  return html`
    <div class="talk">
      <p class=${sitting.alert ? "alert" : "prompt"} role="alert"><bdi>${sitting.alert || slow || first}</bdi></p>
      <p class=${classes("verdict", isUrgent && "alert")}><bdi>${second}</bdi></p>
    </div>
  `;
}

function UndoAndRedo({ sitting }) {
  const { pad } = sitting.frame;
  const { total, faces } = sitting.hand;
  const button = (intent, label, works) => html`
    <button class="button small" ...${pressing(sitting, intent)} aria-disabled=${!works}><${Icon} name=${intent} />${label}</button>
  `;
  return html`${button("undo", "Undo", pad.can_undo || total || faces)}${button("redo", "Redo", pad.can_redo)}`;
}

function bankLabel({ hand, view }) {
  if (hand.isAThrow) return "Enter the dice";
  if (/[a-z]/.test(hand.total)) return "Enter";
  const points = hand.total ? sumOf(hand.total) : view.event === "keep" && view.turn;
  return points ? `Bank ${commas(points)}` : "";
}

function Entering({ sitting }) {
  const { view, hand } = sitting;
  const mover = view.names[view.active[0]];
  const entered = hand.isAThrow ? [...hand.total].join(" ") : inFull(hand.total);
  const bank = bankLabel(sitting);
  const isTheLastRound = view.tone === "alarm" && view.event !== "bust";
  const mayInherit = view.inheritance && !hand.total;
  return html`
    <${Words} sitting=${sitting} first=${view.says} second=${hand.total ? `${mover}: ${entered}` : view.prompt}
      isUrgent=${!hand.total && isTheLastRound} />
    <${Keys} sitting=${sitting} />
    <div class="actions" aria-busy=${sitting.busy}>
      <${UndoAndRedo} sitting=${sitting} />
      <button class="button danger" ...${pressing(sitting, "bust")}>Bust</button>
      ${mayInherit
        ? html`<button class="button wide" ...${pressing(sitting, "inherit")}>Inherit ${commas(view.inheritance_points)}</button>`
        : html`<button class="button primary wide" ...${pressing(sitting, "enter")} aria-disabled=${!bank || sitting.waiting}>${bank || "Bank"}</button>`}
    </div>
  `;
}

function Correcting({ sitting }) {
  const { correcting, correction } = sitting.hand;
  const first = `Correct ${sitting.view.names[correcting.seat]}'s entry in round ${correcting.round}.`;
  return html`
    <${Words} sitting=${sitting} first=${first} second=${inFull(correction) || "What should it be?"} />
    <${Keys} sitting=${sitting} />
    <div class="actions" aria-busy=${sitting.busy}>
      <button class="button small" ...${pressing(sitting, "undo")} aria-disabled=${!correction}><${Icon} name="undo" />Undo</button>
      <button class="button small" ...${pressing(sitting, "cancel")}><${Icon} name="close" />Cancel</button>
      <button class="button danger" ...${pressing(sitting, "bust")}>Bust</button>
      <button class="button primary wide" ...${pressing(sitting, "enter")} aria-disabled=${!correction}>
        ${correction ? `Change to ${commas(sumOf(correction))}` : "Change"}
      </button>
    </div>
  `;
}

function Result({ sitting }) {
  const { view, frame } = sitting;
  return html`
    <section class="ending" aria-label="The result" tabindex="0">
      <h2 class="outcome">${view.banner}</h2>
      ${view.places ? html`<${Results} view=${view} />` : html`<p>${view.says} ${view.prompt}</p>`}
      <${Alert}>${sitting.alert}<//>
    </section>
    <div class="pair ways-on">
      ${sitting.offers("resume") && html`<button class="button" ...${pressing(sitting, "resume")}>Play on</button>`}
      ${sitting.offers("review") && html`<a class="button" href="/game/${frame.id}/review">Review</a>`}
      <a class="button" href="/game/${frame.id}/sheet">Share</a>
      ${frame.next_to_follow && html`<a class="button primary" href="/watch/${frame.next_to_follow}">Next game</a>`}
    </div>
    ${frame.seated && html`
      <div class="actions" aria-busy=${sitting.busy}>
        <${UndoAndRedo} sitting=${sitting} />
        <button class="button primary wide" ...${pressing(sitting, "again")}>Play again</button>
      </div>
    `}
  `;
}

const Following = ({ sitting }) => html`
  <${Words} sitting=${sitting} first=${sitting.view.says} second=${sitting.view.prompt} />
  <div aria-busy=${sitting.busy}></div>
`;

const Picking = ({ sitting }) => html`<${SittingsFelt} sitting=${sitting} /><${Controls} sitting=${sitting} />`;

function besideTheSheet(sitting) {
  if (sitting.hand.correcting) return Correcting;
  if (sitting.over) return Result;
  if (!sitting.frame.seated) return Following;
  return sitting.view.mine && !sitting.hand.draft && !sitting.beats.length ? Entering : Picking;
}

export function Table({ sitting }) {
  const { id, pad, seated, view } = sitting.frame;
  useAwake(!sitting.over);
  const Beside = besideTheSheet(sitting);
  const onTap = seated ? (round, seat) => sitting.press(`cell ${round} ${seat}`) : null;
  return html`
    <div class=${classes("pad-layout", Beside === Following && "following")}>
      <${LiveSheet} id=${id} sheet=${pad.sheet} version=${view.number} chosen=${sitting.hand.correcting} onTap=${onTap} />
      <div class="column"><${Beside} sitting=${sitting} /></div>
    </div>
  `;
}
