// For a site with no server: saving a backup, restoring one, and putting back what a restore replaced.
import { html, useAction, useEffect, useState } from "../ui.js";
import { local } from "../server.js";
import { Alert, Dialog } from "./screen.js";

const gamesInWords = (number) => (number === 1 ? "1 game" : `${number.toLocaleString("en-US")} games`);

/** @param {{label: string, look?: string, onSaved?: () => void}} props */
export function SaveBackup({ label, look = "", onSaved }) {
  const [name, setName] = useState("");
  const { error, run } = useAction();
  async function download() {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([await local.call("BACKUP")], { type: "application/octet-stream" }));
    link.download = `doorprize-${new Date().toLocaleDateString("sv")}.db`;
    link.click();
    setName(link.download);
    onSaved?.();
  }
  return html`
    <button class="button ${look}" onClick=${() => run(download)}>${label}</button>
    ${name && html`<p role="status">Look for ${name} in your Downloads.</p>`}
    ${error && html`<${Alert}>${error}<//>`}
  `;
}

/** A button that asks for a backup, and the list of games that earlier restores have replaced. */
export function Restore({ label, look = "", onRestored = () => {} }) {
  const [asked, setAsked] = useState(null); // what is to be restored, and what the engine says of it
  const [restored, setRestored] = useState(null);
  const [replaced, setReplaced] = useState([]);
  const { error, run } = useAction();
  useEffect(() => void local.call("REPLACED").then(setReplaced, () => {}), [restored]);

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
  function choose({ target }) {
    const [file] = target.files;
    run(async () => check({ bytes: new Uint8Array(await file.arrayBuffer()) }));
    target.value = ""; // so that the same file can be chosen again
  }

  const putBack = ({ key, when, games }) => html`<li>
    <span>
      <b>${games === null ? "Games that could not be read" : gamesInWords(games)}</b>
      <small>Replaced on ${new Date(when).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}</small>
    </span>
    <button class="button" onClick=${() => run(() => check({ key }))}>Put back</button>
  </li>`;
  return html`
    <label class="button ${look}">${label}<input class="unseen" type="file" onChange=${choose} /></label>
    ${error && html`<${Alert}>${error}<//>`}
    ${restored && html`<p class="verdict" role="status">Restored. You now have ${gamesInWords(restored.games)} here.</p>
      <a class="button primary" href="/">Play</a>`}
    ${replaced.length > 0 && html`<p class="verdict">Games that you replaced</p><ul class="replaced">${replaced.map(putBack)}</ul>`}
    ${asked && html`<${Dialog} title="Replace your games?" onClose=${() => setAsked(null)}>
      <p>${asked.words} What is here now is kept, and you can put it back from this page.</p>
      <div class="pair">
        <button class="button" autofocus onClick=${() => setAsked(null)}>No</button>
        <button class="button danger" onClick=${() => run(() => carryOut(asked.source))}>Restore</button>
      </div>
    <//>`}
  `;
}
