// What every screen does about alerts: offering them once, keeping them in step, and following one that is tapped.
import { html, remembered, useEffect, useFetched, useState } from "../ui.js";
import { go } from "../router.js";
import { Alert, Modal, Tool } from "../parts/screen.js";
import { isBlocked, keepInStep, takeDownAlerts } from "./push.js";

const OFFERED = "alerts offered";
const TIME_TO_NOTICE = 5000; // ms; an offer that was up for less than this is made again

export const noteOffered = () => remembered("local", OFFERED, "yes");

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

/** Gives the `button` that offers alerts to a player who is waiting for someone, and the `modal` that it opens. */
export function useOffer(me, ask, place) {
  const [isOffered, setOffered] = useState(false);
  const [isOpen, setOpen] = useState(false);
  const { module, error } = useFetched(isOffered || isOpen ? () => import("./switch.js") : null);
  const isWaitingHere = Boolean(me?.offer_alerts_at.includes(place.path));
  useEffect(() => setOffered(isWaitingHere && !isBlocked() && !remembered("local", OFFERED)), [isWaitingHere, place]);
  // The modal stays up if the game begins behind it, but not once the player has gone somewhere else.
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
    modal: isOpen && me && html`
      <${Modal} title="Alerts" onClose=${() => setOpen(false)}>
        ${module ? html`<${module.AlertsSwitch} me=${me} ask=${ask} />` : html`<${Alert}>${error}<//>`}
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
