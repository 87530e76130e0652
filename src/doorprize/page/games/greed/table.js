// Drawing a view of Greed: the scores and the dice.

import { classes, commas, html, keepFocus } from "../../js/ui.js";
import { Die } from "./die.js";

/** Two cards, with the player's own first; or a line for each of up to eight, in the order of play. */
export function Scores({ view, own }) {
  const many = view.sides.length > 2;
  function card(seat) {
    const { score, to_open: toOpen } = view.sides[seat];
    const [out, place] = [many && view.out.includes(seat), many && view.places?.[seat]];
    const lately = out ? "out" : view.sides[seat].lately;
    return html`
      <div class=${classes("score", view.active.includes(seat) && "active", out && "out")}>
        <p class="who">
          ${place && html`<span>${place}. </span>`}<bdi>${seat === view.you ? "You" : view.names[seat]}</bdi>
          ${seat === view.starter && html`<span title="Started the game">*</span>`}
        </p>
        <p class="total">${commas(score)}</p>
        <p class="lately">${[lately, !many && toOpen && `${commas(toOpen)} to open`].filter(Boolean).join(" · ")}</p>
        <div class="track"><div style=${{ width: `${Math.min(100, Math.max(0, (100 * score) / view.target))}%` }}></div></div>
      </div>
    `;
  }
  const seats = many ? [...view.sides.keys()].sort((a, b) => view.places?.[a] - view.places?.[b] || a - b) : [own, 1 - own];
  return html`<div class=${classes("scores", many && "many", seats.length > 4 && "crowded")}>${seats.map(card)}</div>`;
}

function Dice({ view, places, onTap }) {
  if (!view.dice.length && view.event !== "bank")
    return Array.from({ length: view.left }, () => html`<div class="place empty"></div>`);
  return (view.dice.length ? view.dice : view.kept).map((face, place) => {
    const kept = places.includes(place);
    const shared = {
      class: classes("place piece", kept && "kept"),
      key: place,
    };
    const inside = html`<${Die}
        face=${face}
      />${kept && html`<span class="tag" aria-hidden="true">kept</span>`}`;
    return onTap
      ? html`<button
          ...${shared}
          aria-label="Die ${place + 1}: ${face}"
          aria-pressed=${kept}
          onMouseDown=${keepFocus}
          onClick=${() => onTap(place)}
        >
          ${inside}
        </button>`
      : html`<div ...${shared} role="img" aria-label="${face}${kept ? ", kept" : ""}">${inside}</div>`;
  });
}

/** @param {{view: any, draft?: any, places?: number[], tumbling?: boolean, onTap?: Function}} props */
export function Felt({ view, draft, places = view.taken, tumbling, onTap }) {
  const banner = draft?.banner || view.banner;
  const aside = view.dice.length ? view.kept : [];
  return html`
    <section class=${classes("felt", view.event, tumbling && "tumbling")} aria-label="The dice">
      <div class="banner-row">
        ${banner && html`<p key=${banner} class=${classes("banner", !draft?.banner && view.tone)}>${banner}</p>`}
      </div>
      <div class="dice-room">
        <div class="dice" data-count=${view.dice.length || view.kept.length}>
          <${Dice} view=${view} places=${places} onTap=${onTap} />
        </div>
      </div>
      <dl class="tray">
        <div class="aside">
          <dt>Set aside</dt>
          <dd>
            <span class="unseen">${aside.join(" ") || "none"}</span
            >${aside.map((face) => html`<${Die} face=${face} />`)}
          </dd>
        </div>
        <div>
          <dt>${view.turn_label}</dt>
          <dd class="turn">${commas(draft?.total ?? view.turn)}</dd>
        </div>
        <div>
          <dt>Dice left</dt>
          <dd>${["bust", "bank"].includes(view.event) ? "–" : (draft?.left ?? view.left)}</dd>
        </div>
      </dl>
    </section>
  `;
}

export const Meter = ({ chance, words }) => html`
  <div class="meter">
    <p>Your chance of winning <b>${words}</b></p>
    <div class="track"><div style=${{ width: `${100 * chance}%` }}></div></div>
  </div>
`;
