// Turning alerts on and off, on a screen of its own or over the one that offered them.
import { html, useAction, useLayoutEffect, useRedraw, useState } from "../ui.js";
import { goBack } from "../router.js";
import { Alert, Screen } from "../parts/screen.js";
import { noteOffered } from "./offer.js";
import { obstacle, startAlerts, stopAlerts } from "./push.js";

const WHAT_THEY_ARE = "An alert tells you when it is your move, you are invited, a game ends, or your time is running out. " +
  "It comes even when this page is closed.";

/** Says whether alerts are on in this browser, with the button that changes that, or what stands in their way. */
export function AlertsSwitch({ me, ask }) {
  const { error, run } = useAction();
  const [isBusy, setBusy] = useState(false);
  const redraw = useRedraw();
  useLayoutEffect(() => {
    addEventListener("focus", redraw); // The player may be back from the browser's settings.
    return () => removeEventListener("focus", redraw);
  }, []);
  async function flip() {
    noteOffered();
    setBusy(true);
    try {
      await (me.has_alerts ? stopAlerts() : startAlerts());
      await ask();
    } finally {
      setBusy(false);
    }
  }
  const inTheWay = obstacle();
  let state = me.has_alerts ? "Alerts are on in this browser." : "Alerts are off in this browser.";
  if (isBusy) state = "One moment…";
  return html`
    <p>${WHAT_THEY_ARE}</p>
    <p class="verdict" role="status">${inTheWay || state}</p>
    ${!inTheWay && html`
      <button type="button" class=${me.has_alerts ? "button" : "button primary"} aria-disabled=${isBusy} onClick=${() => run(flip)}>
        ${me.has_alerts ? "Turn alerts off" : "Turn alerts on"}
      </button>
    `}
    <${Alert}>${error}<//>
  `;
}

export function AlertsScreen({ me, ask }) {
  return html`<${Screen} title="Alerts" back="/account" onLeave=${() => goBack()}>
    ${me && html`<${AlertsSwitch} me=${me} ask=${ask} />`}
  <//>`;
}
