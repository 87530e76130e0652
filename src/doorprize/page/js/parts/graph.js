// The chance of winning through a game: gold while ahead, blue while behind.

import { html } from "../ui.js";

const WIDE = 320,
  TALL = 96;

/** @param {{chances: number[], notes?: Record<string, {own: boolean}>, at?: number, onPick?: (move: number) => void}} props */
export function Graph({ chances, notes = {}, at, onPick }) {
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
      aria-label="Your chance of winning, move by move"
      onPointerDown=${pick}
      onPointerMove=${pick}
    >
      <polygon class="ahead" points=${area(Math.max)} />
      <polygon class="behind" points=${area(Math.min)} />
      <path class="even" d="M0 ${y(0.5)}H${WIDE}" />
      <text x="2" y="9">Winning</text>
      <text x="2" y=${TALL - 2}>Losing</text>
      <polyline class="chance" points=${line((chance) => chance)} />
      ${at !== undefined && html`<path class="now" d="M${x(at)} 0V${TALL}" />`}
      ${Object.keys(notes)
        .filter((move) => notes[move].own)
        .map((move) => html`<circle cx=${x(move)} cy=${y(chances[+move])} r="2.4" />`)}
    </svg>
  `;
}
