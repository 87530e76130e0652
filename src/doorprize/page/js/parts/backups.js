// For a site with no server: saving a backup, restoring one, and putting back what a restore replaced.
import { commas, download, html, useAction, useEffect, useState } from "../ui.js";
import { local } from "../server.js";
import { FileInput } from "../dialogs/buttons.js";
import { Alert, Modal } from "./screen.js";

const gamesInWords = (number) => (number === 1 ? "1 game" : `${commas(number)} games`);

/** @param {{label: string, look?: string, onSaved?: () => void}} props */
export function SaveBackup({ label, look = "", onSaved }) {
  const [name, setName] = useState("");
  const { error, run } = useAction();
  async function save() {
    const bytes = await local.call("BACKUP");
    const today = new Date().toLocaleDateString("sv"); // Swedish writes a date as 2026-03-10.
    const fileName = `doorprize-${today}.db`;
    download(fileName, bytes);
    setName(fileName);
    onSaved?.();
  }
  return html`
    <button class="button ${look}" onClick=${() => run(save)}>${label}</button>
    ${name && html`<p role="status">Look for ${name} in your Downloads.</p>`}
    ${error && html`<${Alert}>${error}<//>`}
  `;
}

function Replaced({ when, games, onPutBack }) {
  const date = new Date(when).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return html`<li>
    <span>
      <b>${games === null ? "Games that could not be read" : gamesInWords(games)}</b>
      <small>Replaced on ${date}</small>
    </span>
    <button class="button" onClick=${onPutBack}>Put back</button>
  </li>`;
}

const Restored = ({ games }) => html`
  <p class="verdict" role="status">Restored. You now have ${gamesInWords(games)} here.</p>
  <a class="button primary" href="/">Play</a>
`;

const AskToReplace = ({ words, onNo, onYes }) => html`
  <${Modal} title="Replace your games?" onClose=${onNo}>
    <p>${words} What is here now is kept, and you can put it back from this page.</p>
    <div class="pair">
      <button class="button" autofocus onClick=${onNo}>No</button>
      <button class="button danger" onClick=${onYes}>Restore</button>
    </div>
  <//>
`;

/** A button that asks for a backup, and the list of games that earlier restores have replaced. */
export function Restore({ label, look = "", onRestored = () => {} }) {
  const [asked, setAsked] = useState(null); // what would be restored, and what the engine says of it
  const [restored, setRestored] = useState(null);
  const [replaced, setReplaced] = useState([]);
  const { error, run } = useAction();
  useEffect(() => {
    local.call("REPLACED").then(setReplaced, () => {});
  }, [restored]);

  /** The `source` is a file's `bytes`, or the `key` of games that were replaced. It asks only if games would be lost. */
  async function check(source) {
    setRestored(null);
    const found = await local.call("RESTORE", "", { ...source, carryOut: false });
    if (found.replaced === 0) await carryOut(source);
    else setAsked({ source, words: found.words });
  }
  async function carryOut(source) {
    setAsked(null);
    const done = await local.call("RESTORE", "", { ...source, carryOut: true });
    setRestored(done);
    onRestored();
  }
  const checkFile = (file) => run(async () => check({ bytes: new Uint8Array(await file.arrayBuffer()) }));

  const row = ({ key, when, games }) => html`<${Replaced} when=${when} games=${games} onPutBack=${() => run(() => check({ key }))} />`;
  const agree = () => run(() => carryOut(asked.source));
  return html`
    <label class="button ${look}">${label}<${FileInput} onChosen=${checkFile} /></label>
    ${error && html`<${Alert}>${error}<//>`}
    ${restored && html`<${Restored} games=${restored.games} />`}
    ${replaced.length > 0 && html`<p class="verdict">Games that you replaced</p><ul class="replaced">${replaced.map(row)}</ul>`}
    ${asked && html`<${AskToReplace} words=${asked.words} onNo=${() => setAsked(null)} onYes=${agree} />`}
  `;
}
