// Alerts, as the player meets them: the offer that is made once, the switch, and where a tapped alert leads.
import { html, remembered, useAction, useEffect, useLayoutEffect, useRedraw, useState } from "../ui.js";
import { go, goBack } from "../router.js";
import { Alert, Dialog, Screen, Tool } from "../parts/screen.js";
import { isBlocked, keepInStep, obstacle, startAlerts, stopAlerts, takeDownAlerts } from "./push.js";

const OFFERED = "alerts offered";
const TIME_TO_NOTICE = 5000; // ms; an offer that was up for less than this is made again
const WHAT_THEY_ARE = "An alert tells you when it is your move, you are invited, a game ends, or your time is running out. " +
  "It comes even when this page is closed.";

const noteOffered = () => remembered("local", OFFERED, "yes");

/** Says whether alerts are on in this browser, with the button that changes that, or what stands in their way. */
function Switch({ me, ask }) {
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
    ${me && html`<${Switch} me=${me} ask=${ask} />`}
  <//>`;
}

/** It lies over the screen's title, so that it covers nothing that can be pressed, and moves nothing. */
function Offer({ onOpen, onDecline }) {
  useEffect(() => {
    const timer = setInterval(() => document.hidden || noteOffered(), TIME_TO_NOTICE);
    return () => clearInterval(timer);
  }, []);
  return html`<div class="alerts-offer">
    <button type="button" onClick=${onOpen}>Want an alert for your turn?</button>
    <${Tool} icon="close" label="No alerts, thanks" onClick=${onDecline} />
  </div>`;
}

/** Gives the `button` that offers alerts to a player who is waiting for someone, and the `sheet` that it opens. */
export function useOffer(me, ask, place) {
  const [isOffered, setOffered] = useState(false);
  const [isOpen, setOpen] = useState(false);
  const isWaitingHere = Boolean(me?.offer_alerts_at.includes(place.path));
  useEffect(() => setOffered(isWaitingHere && !isBlocked() && !remembered("local", OFFERED)), [isWaitingHere, place]);
  // The sheet stays up if the game begins behind it, but not once the player has gone somewhere else.
  useEffect(() => void (place.path.startsWith("/game/") || setOpen(false)), [place]);
  function withdraw() {
    noteOffered();
    setOffered(false);
  }
  function open() {
    withdraw();
    setOpen(true);
  }
  return {
    button: isOffered && isWaitingHere && html`<${Offer} onOpen=${open} onDecline=${withdraw} />`,
    sheet: isOpen && me && html`
      <${Dialog} title="Alerts" onClose=${() => setOpen(false)}>
        <${Switch} me=${me} ask=${ask} />
        <p class="prompt">You can change this later, under Account.</p>
      <//>
    `,
  };
}

/** Keep this browser's alerts in step with its player, and take down any about the screen that they are looking at. */
export function useAlertsUpkeep(me, ask, place) {
  useEffect(() => {
    if (me) keepInStep(me).then((hasChanged) => hasChanged && ask(), () => {});
    if (me?.has_alerts && !document.hidden) takeDownAlerts(place.path).catch(() => {});
  }, [me]);
}

// The service worker says where a tapped alert leads.
navigator.serviceWorker?.addEventListener("message", ({ data }) => {
  if (data?.open && data.open !== location.pathname) go(data.open);
});
