// The chance of winning through a game, gold while ahead and blue while behind; and a level, game by game.

import { html } from "../ui.js";

const WIDE = 320,
  TALL = 96;

/** @param {{chances: number[], whose?: string, notes?: Record<string, {own: boolean}>, at?: number, onPick?: (move: number) => void}} props */
export function Graph({ chances, notes = {}, whose = "", at, onPick }) {
  const last = Math.max(chances.length - 1, 1);
  const x = (move) => ((move / last) * WIDE).toFixed(1);
  const y = (chance) => ((1 - chance) * TALL).toFixed(1);
  const line = (bound) => chances.map((chance, move) => `${x(move)},${y(bound(chance, 0.5))}`).join(" ");
  const area = (bound) => `0,${y(0.5)} ${line(bound)} ${WIDE},${y(0.5)}`;

  /** @param {PointerEvent} event */
  function pick(event) {
    const { left, width } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    if (event.buttons) onPick?.(Math.round(((event.clientX - left) / width) * last));
  }
  return html`
    <svg
      class="graph"
      viewBox="-4 -4 ${WIDE + 8} ${TALL + 8}"
      role="img"
      aria-label="${whose ? `${whose}'s` : "Your"} chance of winning, move by move"
      onPointerDown=${pick}
      onPointerMove=${pick}
    >
      <polygon class="ahead" points=${area(Math.max)} />
      <polygon class="behind" points=${area(Math.min)} />
      <path class="even" d="M0 ${y(0.5)}H${WIDE}" />
      <text x="2" y="9">${whose ? `${whose} winning` : "Winning"}</text>
      <text x="2" y=${TALL - 2}>Losing</text>
      <polyline class="chance" points=${line((chance) => chance)} />
      ${at !== undefined && html`<path class="now" d="M${x(at)} 0V${TALL}" />`}
      ${Object.keys(notes)
        .filter((move) => notes[move].own)
        .map((move) => html`<circle cx=${x(move)} cy=${y(chances[+move])} r="2.4" />`)}
    </svg>
  `;
}

export function Ladder({ label, rungs, levels }) {
  const x = (game) => 52 + (game / (levels.length - 1)) * (WIDE - 58);
  const y = (level) => TALL * (1 - (level + 0.5) / rungs.length);
  const lately = levels.slice(-10).map((level) => rungs[Math.round(level)]).join(", ");
  return html`
    <svg class="graph ladder" viewBox="-4 -4 ${WIDE + 8} ${TALL + 8}" role="img" aria-label="${label}, lately: ${lately}">
      ${rungs.map((rung, n) => html`<text x="2" y=${y(n) + 3}>${rung}</text><path class="even" d="M52 ${y(n)}H${WIDE}" />`)}
      <polyline class="chance" points=${levels.map((level, game) => `${x(game)},${y(level)}`).join(" ")} />
      <circle cx=${x(levels.length - 1)} cy=${y(levels.at(-1))} r="3" />
    </svg>
  `;
}
