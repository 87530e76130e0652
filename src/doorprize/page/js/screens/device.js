// For a site with no server: how safely the games are kept, a backup, and restoring one.
import { html, useAction, useState } from "../ui.js";
import { get, local } from "../server.js";
import { useEngine, usePersisted } from "../parts/alone.js";
import { Dialog, Screen } from "../parts/screen.js";

async function download() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([await local.call("BACKUP")]));
  link.download = `doorprize-${new Date().toLocaleDateString("sv")}.db`;
  link.click();
}

export function Device({ setMe }) {
  const [persisted, { offline }] = [usePersisted(), useEngine()];
  const [file, setFile] = useState(null);
  const [said, setSaid] = useState("");
  const { error, run } = useAction();
  async function restore() {
    setFile(null);
    setSaid("");
    await local.call("RESTORE", "", new Uint8Array(await file.arrayBuffer()));
    setMe(await get("me"));
    setSaid("Restored.");
  }
  function choose({ target }) {
    setFile(target.files[0]);
    target.value = "";
  }
  const unkept = isSecureContext ? "The site is not yet kept for use offline." : "It cannot work offline, since its address is not https.";
  return html`
    <${Screen} title="This device" error=${error}>
      <p>Your games are kept in this browser, and nowhere else. ${offline ? "The site works with no signal." : unkept}</p>
      ${persisted !== undefined && html`<p class=${persisted ? null : "verdict"}>${
        persisted
          ? "The browser has promised to keep them until you clear its data."
          : "The browser has not promised to keep them: it may clear them when short of space, or after some weeks unused. Adding the site to your home screen helps. A backup is surer."
      }</p>`}
      <button class="button primary" onClick=${() => run(download)}>Download a backup</button>
      <label class="button">Restore a backup<input class="unseen" type="file" onChange=${choose} /></label>
      <p role="status">${said}</p>
      <a class="aside-link" href="licences.txt" download="licences.txt">Licences</a>
      ${file && html`<${Dialog} title="Are you sure?" onClose=${() => setFile(null)}>
        <p>The games in <bdi>${file.name}</bdi> will take the place of all those here.</p>
        <div class="pair">
          <button class="button" autofocus onClick=${() => setFile(null)}>No</button>
          <button class="button danger" onClick=${() => run(restore)}>Restore</button>
        </div>
      <//>`}
    <//>
  `;
}
