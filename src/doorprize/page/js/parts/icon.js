// Line icons, and pictures made of pixels.

import { html } from "../ui.js";

const STROKES = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  more: "M4 7h16M4 12h16M4 17h16",
  help: "M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.1.7-1.7 1.3-1.7 2.5M12 18.5v.01",
  hint: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3-3-3-6.5a5.5 5.5 0 0 1 11 0c0 3.5-3 4.5-3 6.5z",
  pad: "M6 3h12v18H6zM9.5 8h5M9.5 12h5M9.5 16h2",
  scores: "M5 20v-7M12 20V4M19 20V9",
  history: "M12 7v5l3 2M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0z",
  person: "M16 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0zM4.5 20c1-4 4-5 7.5-5s6.5 1 7.5 5",
  people:
    "M12 8a3 3 0 1 1-6 0 3 3 0 0 1 6 0zM2.5 19c.8-3.5 3.5-4.5 6.5-4.5s5.7 1 6.5 4.5M15.5 5.2a3 3 0 0 1 0 5.6M18 15c1.8.6 3 1.8 3.5 4",
  invite: "M14 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0zM2.5 20c1-4 4-5 7.5-5s6.5 1 7.5 5M19.5 7v6M16.5 10h6",
  news: "M4 5h16v14H4zM7.5 9h9M7.5 12.5h9M7.5 16h5",
  talk: "M4 5h16v11h-9l-4 4v-4H4z",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h2",
  rub: "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
};

export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${STROKES[name]} /></svg>`;

/** The outline of each unbroken run of "#" in one row of a picture. */
function rectangles(row, y) {
  return [...row.matchAll(/#+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`);
}

/** @param {{rows: string[], margin?: number}} props Rows of "#" and "."; the margin is at either side. */
export function Pixels({ rows, margin = 0 }) {
  const box = `${-margin} 0 ${rows[0].length + 2 * margin} ${rows.length}`;
  return html`<svg class="pixels" viewBox=${box} preserveAspectRatio="none" aria-hidden="true">
    <path d=${rows.flatMap(rectangles).join("")} />
  </svg>`;
}
