// What can be opened over any game to read: how to play, the digit chart, the sheet, a link to share, the check, and advice.
import { html, useEffect, useState } from "../ui.js";
import { useKeys } from "../input.js";
import { get, post, useLoaded } from "../server.js";
import { Page } from "../parts/page.js";
import { LiveSheet } from "../parts/score_sheet.js";
import { Modal } from "../parts/screen.js";
import { Link } from "../parts/share.js";

const Onward = ({ label, onClick }) => html`
  <div class="actions"><button class="button primary" autofocus onClick=${onClick}>${label}</button></div>
`;

function Help({ frame, Chart, open }) {
  const { data } = useLoaded(`games/${frame.id}/help`);
  return html`
    <${Page} page=${data?.page} />
    <div class="keyboard"><${Page} page=${data?.keys} /></div>
    ${Chart && html`<${Onward} label="See the digits" onClick=${() => open("chart")} />`}
  `;
}

function Digits({ sitting, Chart, open }) {
  // A first game opens on the chart unasked, so a box's letter or a digit was meant for the board.
  useKeys((key) => {
    if (!sitting.frame.study_first || !/^[a-y0-9]$/.test(key)) return false;
    open("");
    return sitting.key(key);
  }, { inModal: true });
  return html`
    <p class="chart-words">The hidden number is drawn in these shapes. Have a good look: they are meant to be tricky.</p>
    <${Chart} />
    <${Onward} label="To the game" onClick=${() => open("")} />
  `;
}

function Sharing({ frame }) {
  const [shared, setShared] = useState(null);
  const [error, setError] = useState("");
  useEffect(() => {
    post(`games/${frame.id}/share`, {}, { repeatable: true }).then(setShared, (failure) => setError(failure.message));
  }, []);
  const words = frame.real_dice
    ? "Others can scan this to follow the sheet on their own phones, and your next games if you play again. Only you can write on it."
    : "Anyone with this link can watch the game, and see its review afterwards.";
  return html`
    <p>${error || words}</p>
    ${shared && html`<${Link} link=${shared.link} path="watch/${shared.code}" />`}
  `;
}

function RecordToDownload({ id }) {
  const record = useLoaded(`games/${id}/record`).data;
  if (!record) return null;
  const contents = encodeURIComponent(JSON.stringify(record));
  return html`
    <p>To check it for yourself, download the game's record, and give it to the command <code>doorprize verify</code></p>
    <a class="button" href="data:application/json,${contents}" download="doorprize-${id}.json">Download the record</a>
  `;
}

function Check({ frame }) {
  const { data } = useLoaded(`games/${frame.id}/check`);
  return html`<${Page} page=${data?.page} />${data?.exportable && html`<${RecordToDownload} id=${frame.id} />`}`;
}

function Sheet({ frame }) {
  const move = frame.view.number;
  const [sheet, setSheet] = useState(null);
  useEffect(() => void get(`games/${frame.id}/sheet`).then(setSheet, () => {}), [move]);
  if (!sheet) return null;
  return html`
    <${LiveSheet} id=${frame.id} sheet=${sheet} version=${sheet} />
    ${frame.view.over && html`<a class="button" href="/game/${frame.id}/sheet">Share, print or save it</a>`}
  `;
}

const Advice = ({ aside }) => html`<div class="advice"><${Page} page=${aside} /></div>`;

/** On a score pad, a hint is called advice. */
export const hintLabel = (frame) => (frame.real_dice ? "Advice" : "Hint");

function titleAndBody(aside, frame) {
  switch (aside) {
    case "help":
      return { title: "How to play", Body: Help };
    case "chart":
      return { title: "The digits", Body: Digits };
    case "share":
      return { title: "Share", Body: Sharing };
    case "sheet":
      return { title: "Score sheet", Body: Sheet };
    case "check":
      return { title: frame.check_label, Body: Check };
    default:
      return { title: hintLabel(frame), Body: Advice };
  }
}

export function Aside({ sitting, Chart }) {
  const { aside, frame } = sitting;
  if (!aside) return null;
  const { title, Body } = titleAndBody(aside, frame);
  const open = (another) => sitting.set({ aside: another });
  return html`<${Modal} key=${title} title=${title} onClose=${() => open("")}>
    <${Body} sitting=${sitting} aside=${aside} frame=${frame} Chart=${Chart} open=${open} />
  <//>`;
}
