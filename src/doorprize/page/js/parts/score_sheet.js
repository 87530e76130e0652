// A score sheet: rounds down the side, and players across.

import { classes, commas, html, keepFocus, useEffect, useLayoutEffect, useRedraw, useRef, useState } from "../ui.js";
import { get } from "../server.js";
import { Name } from "./name.js";

const ROUNDS_AT_FIRST = 40;
const ORDINALS = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"];

const looksOf = (column) => [column.to_move && "to-move", column.has_left && "left", column.leads && "leads"];

function Cell({ column, row, isChosen, onTap }) {
  const cell = row.cells[column.seat];
  if (!cell) return html`<td class=${classes(column.to_move && "awaited")}></td>`;
  const isALoss = /^(bust|-\d)/.test(cell.entry);
  const figures = html`
    <b class=${classes(isALoss && "loss", cell.corrected && "corrected")}>${cell.entry}</b><small>${commas(cell.total)}</small>
  `;
  if (!onTap) return html`<td>${figures}</td>`;
  const entry = cell.entry === "-" ? "no turn" : cell.entry;
  return html`<td>
    <button
      aria-label="Correct round ${row.round}, ${column.name}: ${entry}, making ${commas(cell.total)}"
      aria-pressed=${isChosen}
      onMouseDown=${keepFocus}
      onClick=${() => onTap(row.round, column.seat)}
    >${figures}</button>
  </td>`;
}

function noteOn({ note, place, leads }) {
  if (note) return note;
  if (place) return ORDINALS[place - 1];
  return leads ? "leads" : "";
}

/** With `onTap`, each entry is a button. With `onEarlier`, there are more rounds to fetch.
 * @param {any} props */
export function ScoreSheet({ columns, rows, chosen = null, onTap = null, onEarlier = null, scroller = null }) {
  const isChosen = (row, column) => chosen?.round === row.round && chosen.seat === column.seat;
  const heading = (column) => html`
    <th scope="col" key=${column.seat} class=${classes(...looksOf(column))} aria-label=${column.name} aria-current=${column.to_move}>
      <${Name} forms=${column.names} />
    </th>
  `;
  const round = (row) => html`<tr key=${row.round}>
    <th scope="row">${row.round}</th>
    ${columns.map((column) => html`<${Cell} column=${column} row=${row} isChosen=${isChosen(row, column)} onTap=${onTap} />`)}
  </tr>`;
  const score = (column) => html`
    <td class=${classes(...looksOf(column))}><b class="total">${commas(column.score)}</b><small>${noteOn(column)}</small></td>
  `;
  const longestScore = Math.max(...columns.map(({ score }) => commas(score).length));
  return html`
    <div class="score-sheet" ref=${scroller} tabindex="0" role="group" aria-label="The score sheet">
      <table style=${{ "--players": columns.length, "--figures": Math.max(longestScore, 6) }}>
        <thead><tr><th scope="col"><span class="unseen">Round</span></th>${columns.map(heading)}</tr></thead>
        <tbody>
          ${onEarlier && html`<tr><td colspan=${columns.length + 1}><button onClick=${onEarlier}>Show earlier rounds</button></td></tr>`}
          ${rows.map(round)}
          <tr class="rest-of-the-page" aria-hidden="true"><td colspan=${columns.length + 1}></td></tr>
        </tbody>
        <tfoot><tr><th scope="row"><span class="unseen">Total</span></th>${columns.map(score)}</tr></tfoot>
      </table>
    </div>
  `;
}

/** A frame brings only the `latest` rounds. This keeps those that have gone before, and fetches any that it lacks. */
function useRounds(id, latest) {
  const [known] = useState(() => new Map()); // Each row is kept with the edition of the sheet that it came in.
  const [wanted, setWanted] = useState(ROUNDS_AT_FIRST);
  const redraw = useRedraw();
  const keep = ({ rows, edition }) => rows.forEach((row) => known.set(row.round, { ...row, edition }));

  keep(latest);
  const last = latest.rows.at(-1)?.round ?? 0;
  const numbers = Array.from({ length: Math.min(wanted, last) }, (_, back) => last - back);
  // A row is out of date if it is from another edition, or was kept before all of its turns had been played.
  const isCurrent = (row) => row?.edition === latest.edition && latest.columns.every(({ seat }) => row.cells[seat]);
  const lacking = numbers.slice(latest.rows.length).find((round) => !isCurrent(known.get(round)));
  useEffect(() => {
    if (lacking) get(`games/${id}/sheet?last=${lacking}`).then(keep).then(redraw, () => {});
  }, [lacking, latest.edition]);

  const rows = numbers.map((round) => known.get(round)).filter(Boolean).reverse();
  return { rows, onEarlier: wanted < last ? () => setWanted(wanted + ROUNDS_AT_FIRST) : null };
}

/** The sheet of a game in play. It scrolls to the latest round, or to the `chosen` entry, whenever `version` changes. */
export function LiveSheet({ id, sheet, version, chosen = null, onTap = null }) {
  const { rows, onEarlier } = useRounds(id, sheet);
  const scroller = useRef(null);
  const hasEarlierRounds = rows.length > sheet.rows.length;
  useLayoutEffect(() => {
    const element = scroller.current;
    function showWhatMatters() {
      if (!chosen) element.scrollTop = element.scrollHeight;
      element.querySelector(chosen ? "[aria-pressed=true]" : ".awaited")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    showWhatMatters();
    const observer = new ResizeObserver(showWhatMatters);
    observer.observe(element);
    return () => observer.disconnect();
  }, [version, chosen, hasEarlierRounds]);
  return html`
    <${ScoreSheet} columns=${sheet.columns} rows=${rows} chosen=${chosen} onTap=${onTap} onEarlier=${onEarlier} scroller=${scroller} />
  `;
}
