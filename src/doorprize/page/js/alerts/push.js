// This browser's subscription to alerts, which reach it while the page is closed.
import { remembered, sleep } from "../ui.js";
import { get, post } from "../server.js";

const WANTED = "alerts"; // It holds the player who turned them on here, and the endpoint that the server was given.
const PATIENCE = 20000; // ms; a browser that cannot reach its push service may never answer
const COOKIE_SETTLES = 2000; // ms
const NO_SERVICE = "This browser could not reach its service for alerts. Check the connection, and that its settings allow push messages.";

// Only Apple's browsers have `standalone`, and of those only iPhones and iPads have a touch screen.
const IN_AN_IPHONES_TAB = /** @type {any} */ (navigator).standalone === false && navigator.maxTouchPoints > 1;

let isBusy = false;
let hasCheckedTheBrowser = false;

const wanted = () => JSON.parse(remembered("local", WANTED) ?? "null");
const noteWanted = (player, endpoint) => remembered("local", WANTED, JSON.stringify({ player, endpoint }));

export const isBlocked = () => globalThis.Notification?.permission === "denied";

/** If alerts cannot work here, this says what would make them. */
export function obstacle() {
  if (!isSecureContext) {
    return "Alerts need an address that begins with https, and this one does not. Ask whoever runs these games to set that up.";
  }
  if (IN_AN_IPHONES_TAB) {
    return "On an iPhone or iPad, alerts work only from the Home Screen. Tap Share, and then Add to Home Screen. " +
      "Open doorprize from there, sign in if your games are missing, and choose Account, then Alerts.";
  }
  if (!navigator.serviceWorker || !globalThis.PushManager || !globalThis.Notification) {
    return "This browser cannot show alerts. Try an up-to-date Chrome, Edge, Firefox or Safari, in a window that is not private.";
  }
  if (isBlocked()) {
    return "This browser is blocking alerts from here. Allow notifications in its settings for this site, and then choose Account, then Alerts.";
  }
  return "";
}

async function subscribeAfresh(key) {
  const { pushManager } = await navigator.serviceWorker.ready;
  // An old subscription may be one that its service has dropped, or that another player was using.
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

async function subscribe() {
  const { key } = await get("alerts/key");
  const subscription = await Promise.race([subscribeAfresh(key).catch(() => null), sleep(PATIENCE)]);
  if (!subscription) throw new Error(NO_SERVICE);
  const { endpoint, keys } = subscription.toJSON();
  const { player } = await post("alerts/start", { endpoint, ...keys });
  noteWanted(player, endpoint);
}

/** Have the browser itself refuse whatever is still on its way, and take down what it is showing. */
async function unsubscribe() {
  remembered("local", WANTED, null);
  const registration = await navigator.serviceWorker?.getRegistration();
  await (await registration?.pushManager?.getSubscription())?.unsubscribe();
  await takeDownAlerts();
}

/** Do some work while `keepInStep` stands aside, since the server and the browser disagree until it is done. */
async function undisturbed(work) {
  isBusy = true;
  try {
    await work();
  } finally {
    isBusy = false;
  }
}

/** Call this straight from a tap, or the browser will not ask its question. */
export async function startAlerts() {
  const permission = await Notification.requestPermission();
  if (permission === "default") throw new Error("The browser was not told to allow alerts. Try again, and choose Allow.");
  if (permission === "granted") await undisturbed(subscribe);
}

export function stopAlerts() {
  return undisturbed(async () => {
    await post("alerts/stop");
    await unsubscribe().catch(() => {});
  });
}

/** Take down the alerts about one address, or with none given, all of them. */
export async function takeDownAlerts(address = "") {
  const registration = await navigator.serviceWorker?.getRegistration();
  for (const alert of (await registration?.getNotifications?.({ tag: address })) ?? []) alert.close();
}

async function hasTheBrowserLostIt(endpoint) {
  if (hasCheckedTheBrowser) return false;
  hasCheckedTheBrowser = true;
  const { pushManager } = await navigator.serviceWorker.ready;
  return (await pushManager.getSubscription())?.endpoint !== endpoint;
}

const isSomeoneElse = (me) => !me.has_alerts && wanted()?.player !== me.player;

/** A request that crosses with a change of cookie is answered as if for a stranger, so this asks a second time. */
async function unsubscribeIfSignedOut() {
  await sleep(COOKIE_SETTLES);
  const me = await get("me");
  if (!isBusy && isSomeoneElse(me)) await undisturbed(unsubscribe);
}

/** Make the browser and the server agree, given what the server says of `me`. Returns whether the server was changed.
 *
 * The server ends a subscription when its push service drops it or the password changes. If the same player is still
 * here, they get a new one. If they have signed out, it is ended in the browser too. */
export async function keepInStep(me) {
  const here = wanted();
  if (isBusy || !here) return false;
  if (isSomeoneElse(me)) {
    await unsubscribeIfSignedOut();
    return false;
  }
  if (obstacle() || Notification.permission !== "granted") {
    await stopAlerts();
    return true;
  }
  if (me.has_alerts && !(await hasTheBrowserLostIt(here.endpoint))) {
    if (here.player !== me.player) noteWanted(me.player, here.endpoint); // A guest has signed in.
    return false;
  }
  if (remembered("session", "alerts renewed") === here.endpoint) return false; // It has been tried, and failed.
  remembered("session", "alerts renewed", here.endpoint);
  await undisturbed(subscribe);
  return true;
}
