// For a site with no server: how safely the games are kept, backups, and moving from Safari to the Home Screen.
import { download, html, remembered, useAction, useEffect, useState } from "../ui.js";
import { local } from "../server.js";
import { Restore, SaveBackup } from "../parts/backups.js";
import { APP_PLACE, IN_A_SAFARI_APP, IN_A_SAFARI_TAB, MOVE_IS_SETTLED, ON_A_MAC, SafariWarning, SAVED_FOR_THE_MOVE, usePersisted } from "../parts/keeping.js";
import { Alert, Screen } from "../parts/screen.js";

function aboutOffline(offline) {
  if (offline) return "The site works with no signal.";
  return isSecureContext ? "The site will work with no signal once all of it has been downloaded." : "The site cannot work offline, since its address is not https.";
}

function HowSafe() {
  const persisted = usePersisted();
  if (IN_A_SAFARI_TAB) return html`<${SafariWarning} />`;
  if (persisted === undefined) return null;
  if (persisted) return html`<p>The browser has promised to keep them until you clear its data.</p>`;
  return html`<p class="verdict">The browser may clear them if this device runs short of space. A backup keeps them safe.</p>`;
}

/** A link that downloads would go to the network, and not to the files that are kept for use offline. */
function Licences() {
  const { run, error } = useAction();
  async function save() {
    const response = await fetch("licences.txt").catch(() => null);
    if (!response?.ok) throw new Error("The licences could not be fetched. Check the connection.");
    download("licences.txt", await response.blob());
  }
  return html`
    <button class="aside-link" type="button" onClick=${() => run(save)}>Licences</button>
    ${error && html`<${Alert}>${error}<//>`}
  `;
}

export function Device() {
  const [offline, setOffline] = useState(false);
  const [refusal, setRefusal] = useState("");
  useEffect(() => void local.keptOffline.then(() => setOffline(true)), []);
  // Any request shows whether the browser lets the site store things, and this one works even if the games are damaged.
  useEffect(() => void local.call("REPLACED").catch((failure) => setRefusal(failure.message)), []);
  if (refusal) return html`<${Screen} title="This device" error=${refusal}><${Licences} /><//>`;
  return html`
    <${Screen} title="This device">
      <p>${aboutOffline(offline)}</p>
      <p>Your games are kept in this browser, and nowhere else.</p>
      <${HowSafe} />
      <${SaveBackup} label="Download a backup" look="primary" />
      <${Restore} label="Restore a backup" />
      <${Licences} />
    <//>
  `;
}

const HOW_TO_ADD = ON_A_MAC
  ? html`In Safari's File menu, choose <b>Add to Dock</b>.`
  : html`Tap the browser's <b>Share</b> button, which may be under <b>•••</b>, and then <b>Add to Home Screen</b>.`;

const LeavingSafari = () => html`
  <${Screen} title="Keep your games">
    <p>
      If you use Safari on seven days without opening this site, it deletes your games. On your ${APP_PLACE} they are
      safe from that. But they do not follow by themselves, so take all three steps.
    </p>
    <ol class="steps">
      <li>
        <p>Save your games to a file.</p>
        <${SaveBackup} label="Save my games" look="primary" onSaved=${() => remembered("local", SAVED_FOR_THE_MOVE, "yes")} />
      </li>
      <li><p>${HOW_TO_ADD}</p></li>
      <li><p>Open doorprize from your ${APP_PLACE}. Choose <b>Bring my games</b>, and pick the file.</p></li>
    </ol>
    <p>From then on, play from your ${APP_PLACE}. If you would rather stay in Safari, save your games now and then.</p>
  <//>
`;

function ArrivingInTheApp() {
  const [isDone, setDone] = useState(false);
  const settle = () => remembered("local", MOVE_IS_SETTLED, "yes");
  function onRestored() {
    settle();
    setDone(true);
  }
  return html`
    <${Screen} title="Bring my games">
      ${!isDone && html`<p>Games that you played in Safari come here in a file. Its name begins with doorprize, and it is in your Downloads.</p>`}
      <${Restore} label="Pick the file" look=${isDone ? "unseen" : "primary"} onRestored=${onRestored} />
      ${!isDone && html`
        <p>No file yet? Open this site in Safari, choose <b>Keep your games</b>, and then <b>Save my games</b>.</p>
        <a class="button" href="/" onClick=${settle}>I have no games to bring</a>
      `}
    <//>
  `;
}

export function Move() {
  if (IN_A_SAFARI_APP) return html`<${ArrivingInTheApp} />`;
  return html`<${IN_A_SAFARI_TAB ? LeavingSafari : Device} />`;
}
