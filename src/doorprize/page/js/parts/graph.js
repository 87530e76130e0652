// Two graphs: the chance of winning through one game, and a player's level from game to game.
import { html } from "../ui.js";

const WIDTH = 320;
const HEIGHT = 96;
const VIEW_BOX = `-4 -4 ${WIDTH + 8} ${HEIGHT + 8}`; // The margin leaves room for a dot on the edge.
const LABELS_WIDTH = 52;
const LEVELS_READ_OUT = 10;

/** The numbers of the moves at which the reader made a mistake. */
export function ownMistakes(notes) {
  return Object.keys(notes).filter((move) => notes[move].own).map(Number);
}

/** The chance of winning: gold while ahead, and blue while behind, with a dot at each mistake.
 * @param {{chances: number[], whose?: string, even?: number, notes?: Record<string, {own: boolean}>, at?: number, onPick?: (move: number) => void}} props */
export function Graph({ chances, notes = {}, whose = "", even = 0.5, at, onPick }) {
  const lastMove = Math.max(chances.length - 1, 1);
  const x = (move) => ((move / lastMove) * WIDTH).toFixed(1);
  const y = (chance) => ((1 - chance) * HEIGHT).toFixed(1);
  const line = (values) => values.map((chance, move) => `${x(move)},${y(chance)}`).join(" ");
  const area = (values) => `0,${y(even)} ${line(values)} ${WIDTH},${y(even)}`;
  const ahead = chances.map((chance) => Math.max(chance, even));
  const behind = chances.map((chance) => Math.min(chance, even));
  const label = `${whose ? `${whose}'s` : "Your"} ${even < 0.5 ? "estimated " : ""}chance of winning, move by move`;

  /** @param {PointerEvent} event */
  function pick(event) {
    if (!event.buttons) return; // A mouse is only passing over.
    const { left, width } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const across = (event.clientX - left) / width;
    onPick?.(Math.round(across * lastMove));
  }
  return html`
    <svg class="graph" viewBox=${VIEW_BOX} role="img" aria-label=${label} onPointerDown=${pick} onPointerMove=${pick}>
      <polygon class="ahead" points=${area(ahead)} />
      <polygon class="behind" points=${area(behind)} />
      <path class="even" d="M0 ${y(even)}H${WIDTH}" />
      <text x="2" y="9">${whose ? `${whose} winning` : "Winning"}${even < 0.5 && " (an estimate)"}</text>
      <text x="2" y=${HEIGHT - 2}>Losing</text>
      <polyline class="chance" points=${line(chances)} />
      ${at !== undefined && html`<path class="now" d="M${x(at)} 0V${HEIGHT}" />`}
      ${ownMistakes(notes).map((move) => html`<circle cx=${x(move)} cy=${y(chances[move])} r="2.4" />`)}
    </svg>
  `;
}

/** A player's level after each game. The `rungs` are the opponents' names, and a level is a place among them. */
export function Ladder({ label, rungs, levels }) {
  const lastGame = levels.length - 1;
  const x = (game) => LABELS_WIDTH + (game / lastGame) * (WIDTH - LABELS_WIDTH - 6);
  const y = (level) => HEIGHT * (1 - (level + 0.5) / rungs.length);
  const lately = levels.slice(-LEVELS_READ_OUT).map((level) => rungs[Math.round(level)]).join(", ");
  const opponent = (name, level) => html`
    <text x="2" y=${y(level) + 3}>${name}</text>
    <path class="even" d="M${LABELS_WIDTH} ${y(level)}H${WIDTH}" />
  `;
  return html`
    <svg class="graph ladder" viewBox=${VIEW_BOX} role="img" aria-label="${label}, lately: ${lately}">
      ${rungs.map(opponent)}
      <polyline class="chance" points=${levels.map((level, game) => `${x(game)},${y(level)}`).join(" ")} />
      <circle cx=${x(lastGame)} cy=${y(levels[lastGame])} r="3" />
    </svg>
  `;
}
