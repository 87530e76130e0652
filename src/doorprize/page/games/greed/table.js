// Draws a view of Greed: the scores, the dice and the meter.

import { classes, commas, html, keepFocus } from "../../js/ui.js";
import { Name } from "../../js/parts/name.js";
import { Die } from "./die.js";

const MOST_UNCROWDED = 4; // players

function Bar({ share }) {
  const percent = Math.min(100, Math.max(0, 100 * share));
  return html`<div class="track"><div style=${{ width: `${percent}%` }}></div></div>`;
}

function Score({ view, seat, many }) {
  const side = view.sides[seat];
  const out = many && view.out.includes(seat);
  const showPlace = many && view.places;
  const notes = [];
  if (out) notes.push("out");
  else if (side.lately) notes.push(side.lately);
  if (!many && side.aim) notes.push(side.aim);
  return html`
    <div class=${classes("score", view.active.includes(seat) && "active", out && "out")}>
      <p class="who">
        ${showPlace && html`<span>${view.places[seat]}. </span>`}
        <${Name} forms=${seat === view.you ? ["You"] : view.short_names[seat]} />
        ${seat === view.starter && html`<span title="Started the game">*</span>`}
      </p>
      <p class="total">${commas(side.score)}</p>
      <p class="lately">${notes.join(" · ")}</p>
      ${many && side.odds && html`<p class="odds" title="Estimated chance of winning">${side.odds}</p>`}
      <${Bar} share=${side.score / view.target} />
    </div>
  `;
}

/** Of two, the player's own seat comes first. More are in the order of play, or at the end by their places. */
function seatsInOrder(view, own) {
  if (view.sides.length === 2) return [own, 1 - own];
  const seats = [...view.sides.keys()];
  if (view.places) seats.sort((one, other) => view.places[one] - view.places[other]);
  return seats;
}

export function Scores({ view, own }) {
  const seats = seatsInOrder(view, own);
  const many = seats.length > 2;
  return html`
    <div class=${classes("scores", many && "many", seats.length > MOST_UNCROWDED && "crowded")}>
      ${seats.map((seat) => html`<${Score} view=${view} seat=${seat} many=${many} />`)}
    </div>
  `;
}

/** Draws one die on the table. It is a button if it can be tapped. */
function TableDie({ face, place, kept, onTap }) {
  const look = classes("place piece", kept && "kept");
  const inside = html`<${Die} face=${face} />${kept && html`<span class="tag" aria-hidden="true">kept</span>`}`;
  if (!onTap) return html`<div class=${look} role="img" aria-label="${face}${kept ? ", kept" : ""}">${inside}</div>`;
  return html`
    <button
      class=${look}
      aria-label="Die ${place + 1}: ${face}"
      aria-pressed=${kept}
      onMouseDown=${keepFocus}
      onClick=${() => onTap(place)}
    >
      ${inside}
    </button>
  `;
}

/** Draws the throw; after a bank, the dice that were banked; and otherwise, a space for each die to be thrown. */
function Dice({ view, places, onTap }) {
  let faces = view.dice;
  if (!faces.length) {
    if (view.event !== "bank") return Array.from({ length: view.left }, () => html`<div class="place empty"></div>`);
    faces = view.kept;
  }
  return faces.map((face, place) => html`
    <${TableDie} key=${place} face=${face} place=${place} kept=${places.includes(place)} onTap=${onTap} />
  `);
}

function Tray({ view, draft }) {
  const setAside = view.dice.length ? view.kept : [];
  const turnIsOver = ["bust", "bank"].includes(view.event);
  const diceLeft = draft?.left ?? view.left;
  return html`
    <dl class="tray">
      <div class="aside">
        <dt>Set aside</dt>
        <dd>
          <span class="unseen">${setAside.length ? setAside.join(" ") : "none"}</span>
          ${setAside.map((face) => html`<${Die} face=${face} />`)}
        </dd>
      </div>
      <div>
        <dt>${view.turn_label}</dt>
        <dd class="turn">${commas(draft?.total ?? view.turn)}</dd>
      </div>
      <div>
        <dt>Dice left</dt>
        <dd>${turnIsOver ? "–" : diceLeft}</dd>
      </div>
    </dl>
  `;
}

function banner(view, draft) {
  // A banner's key is its text, so that each new one pops up afresh.
  if (draft?.banner) return html`<p key=${draft.banner} class="banner">${draft.banner}</p>`;
  if (view.banner) return html`<p key=${view.banner} class=${classes("banner", view.tone)}>${view.banner}</p>`;
  return null;
}

/** @param {{view: any, draft?: any, places?: number[], tumbling?: boolean, onTap?: Function}} props */
export function Felt({ view, draft, places = view.taken, tumbling, onTap }) {
  const diceShown = view.dice.length ? view.dice : view.kept;
  return html`
    <section class=${classes("felt", view.event, tumbling && "tumbling")} aria-label="The dice">
      <div class="banner-row">${banner(view, draft)}</div>
      <div class="dice-room">
        <div class="dice" data-count=${diceShown.length}>
          <${Dice} view=${view} places=${places} onTap=${onTap} />
        </div>
      </div>
      <${Tray} view=${view} draft=${draft} />
    </section>
  `;
}

/** The dice of a game in play, which can be tapped while the player is picking from them. */
export function SittingsFelt({ sitting }) {
  const { draft, places } = sitting.hand;
  let picking = {};
  if (draft) picking = { draft, places: [...places].map(Number), onTap: (place) => sitting.press(`die ${place + 1}`) };
  return html`<${Felt} view=${sitting.view} tumbling=${sitting.beats[0]?.rolling} ...${picking} />`;
}

export const Meter = ({ chance, words }) => html`
  <div class="meter">
    <p>Your chance of winning <b>${words}</b></p>
    <${Bar} share=${chance} />
  </div>
`;
