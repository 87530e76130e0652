// One open dialog: fetching it, holding what is typed into it, and doing what the answer to a button says.
import { download, useLayoutEffect, useRedraw, useState } from "../ui.js";
import { useChanges } from "../changes.js";
import { go, goBack, keptByEntry, rename, takeHandedOver } from "../router.js";
import { post, SignedOut } from "../server.js";

const MOST_OF_A_FILE = 65537; // bytes; one more than the server takes, so that it refuses a longer file itself
export const isSecret = (part) => part.holds?.includes("password");
const isLive = (dialog) => dialog.live || ["home", "wait"].includes(dialog.type);
const valuesOf = (dialog) => Object.fromEntries((dialog.parts ?? []).filter((part) => part.name).map((part) => [part.name, part.value]));

/** Ask for the dialog at an address, or with an `action`, submit it. */
export function askFor(address, fields, how) {
  const about = { in_the_clear: !isSecureContext, host: location.hostname };
  return post(fields.values?.file === undefined ? "dialog" : "dialog/file", { address, ...about, ...fields }, how);
}

class Asking {
  /** @type {any} */ dialog = null;
  /** @type {Record<string, string>} */ values = {};
  isFresh = false; // Until it is, the dialog is only what was shown here last time.
  error = "";
  notice = "";
  signedOut = false;
  busy = false;
  changed = () => {};
  #isOpen = true;
  #refreshQueued = false;
  #refreshes = 0; // that are queued or on their way
  #queue = Promise.resolve();

  constructor({ address, entry }, lastKnown) {
    const { values, notice = "" } = takeHandedOver();
    this.address = address;
    this.entry = entry;
    this.notice = notice;
    this.dialog = lastKnown;
    this.values = { ...keptByEntry(entry, "values"), ...values };
  }

  close() {
    this.#isOpen = false;
  }

  /** The player has changed a field. */
  set(field, value) {
    this.values = { ...this.values, [field.name]: value };
    if (isSecret(field)) field.problem = ""; // That was about the password before this one.
    this.#keepValues();
    this.changed();
  }

  refresh() {
    if (this.#refreshQueued) return;
    this.#refreshQueued = true;
    this.#refreshes++;
    this.changed();
    this.#inTurn(async () => {
      this.#refreshQueued = false;
      await this.#send({}, true);
      this.#refreshes--;
      if (this.#isOpen) this.changed();
    });
  }

  get isRefreshing() {
    return this.#refreshes > 0;
  }

  refreshIfLive() {
    if (this.dialog && isLive(this.dialog)) this.refresh();
  }

  /** @param {File} [file] */
  async press(button, file) {
    if (button.address) return go(button.address);
    if (this.busy) return;
    Object.assign(this, { busy: true, error: "", notice: "" });
    this.changed();
    // A password is sent once only: if its answer were lost, a second try would find the first already done.
    const send = () => this.#send({ action: button.word, file }, !this.dialog.parts?.some(isSecret));
    // Home has no values to wait for. On a site, its first answer comes only once the engine has loaded.
    await (this.dialog.type === "home" ? send() : this.#inTurn(send));
    this.busy = false;
    this.changed();
  }

  /** Each request waits for the last, so that it goes with the values that the last one brought. */
  #inTurn(work) {
    this.#queue = this.#queue.then(work);
    return this.#queue;
  }

  /** @param {{action?: string, file?: File}} press @param {boolean} repeatable */
  async #send({ action, file }, repeatable) {
    if (!this.#isOpen) return;
    const sent = this.values;
    try {
      const more = file ? { file: await inBase64(file) } : {};
      const fields = { action, values: { ...sent, ...more } };
      const outcome = await askFor(this.address, fields, { repeatable, wanted: () => this.#isOpen });
      // An answer belongs to the screen that asked. If the player has moved on, it moves them nowhere.
      if (this.#isOpen) this.#follow(outcome, sent, Boolean(action));
    } catch (failure) {
      this.error = /** @type {Error} */ (failure).message;
      this.signedOut = failure instanceof SignedOut;
      if (!action && this.dialog?.type === "wait") this.dialog = null; // What was waited for will not happen.
    }
    if (this.#isOpen) this.changed();
  }

  #follow(outcome, sent, wasPressed) {
    if (outcome.type === "goto" || outcome.type === "back") this.close();
    if (outcome.type === "goto") return go(outcome.address, { replace: outcome.replace || !wasPressed, notice: outcome.notice });
    if (outcome.type === "back") return goBack(outcome);
    if (outcome.type === "download") return download(outcome.name, outcome.text);

    const typedSince = Object.entries(this.values).filter(([name, value]) => value !== sent[name]);
    const values = valuesOf(outcome);
    // A dialog never sends a password back, so one that it has not refused is kept from what was sent.
    for (const part of outcome.parts ?? []) if (isSecret(part) && !part.problem) values[part.name] = sent[part.name] ?? "";
    for (const [name, value] of typedSince) if (name in values) values[name] = value;
    Object.assign(this, { dialog: outcome, values, address: outcome.address, isFresh: true });
    if (outcome.type === "form") rename(outcome.address);
    this.#keepValues();
  }

  /** For when the player comes back to this entry of the history, or reloads. */
  #keepValues() {
    const secrets = (this.dialog?.parts ?? []).filter(isSecret).map((part) => part.name);
    const kept = Object.entries(this.values).filter(([name]) => !secrets.includes(name));
    if (kept.length) keptByEntry(this.entry, "values", Object.fromEntries(kept));
  }
}

async function inBase64(file) {
  const contents = await file.slice(0, MOST_OF_A_FILE).arrayBuffer().catch(() => null);
  if (!contents) throw new Error("That file could not be read.");
  return btoa(Array.from(new Uint8Array(contents), (byte) => String.fromCharCode(byte)).join(""));
}

export function useAsking(place, lastKnown = null) {
  const [asking] = useState(() => new Asking(place, lastKnown));
  const redraw = useRedraw();
  useLayoutEffect(() => {
    asking.changed = redraw;
    asking.refresh();
    return () => asking.close();
  }, []);
  useChanges(() => asking.refreshIfLive());
  const hasArrived = Boolean(asking.dialog);
  useLayoutEffect(() => void (hasArrived && scrollTo(0, keptByEntry(place.entry, "scroll") ?? 0)), [hasArrived]);
  return asking;
}
