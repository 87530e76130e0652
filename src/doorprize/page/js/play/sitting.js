// Sitting at any game: showing the server's frames beat by beat, and sending it the player's intents.

import { announce, remembered } from "../ui.js";
import { settle } from "../input.js";
import { go } from "../router.js";
import { sound } from "./effects.js";
import { get, post, SignedOut } from "../server.js";

const GLANCE = 400; // ms in which a press was surely made before the player saw what it would skip
const PATIENCE = 500; // ms after which a move is seen to be waiting, and nothing more is taken
const LOOK_PATIENCE = 4000; // ms; a connection that is dead in silence must be given up within a player's grace
const ASIDES = ["help", "check", "chart", "share"];

/** A page that is reloaded in mid-move asks for what it missed. */
export const framePath = (id, seen = remembered("session", `seen ${id}`)) =>
  `games/${id}/frame${seen === null ? "" : `?seen=${seen}`}`;

export class Sitting {
  /** @type {any[]} */ beats = [];
  /** @type {any} */ question = null;
  /** @type {any} */ aside = ""; // one of ASIDES, or a page of advice
  alert = "";
  signedOut = false;
  sending = false;
  waiting = false;
  changed = () => {};
  /** @type {string[]} */ #queue = [];
  #timer = 0;
  #began = 0;
  #skippableFrom = 0;
  #heard = 0;
  #latest = 0; // the most moves that the game is known to have

  /** A `Hand` holds what the player is in the middle of, so that picking needs no round trip. */
  constructor(frame, Hand) {
    this.frame = frame;
    this.#heard = frame.beats.length ? -1 : frame.view.number;
    this.hand = new Hand(this);
    if (frame.study_first) this.aside = "chart";
  }

  get view() {
    return this.beats[0]?.view ?? this.frame.view;
  }

  get busy() {
    return this.sending || this.beats.length > 0;
  }

  get watching() {
    return Number.isInteger(this.beats[0]?.skip);
  }

  get over() {
    return this.frame.view.over && !this.beats.length;
  }

  start() {
    this.#show(this.frame.beats);
  }

  stop() {
    clearTimeout(this.#timer);
    this.changed = this.#leaveFor = () => {};
  }

  /** Whether the key was the game's to take. @param {string} key */
  key(key) {
    const intent = this.frame.keys[key];
    if (!intent && (key.length > 1 || this.over)) return false;
    if (this.watching) this.#hurry("");
    else if (intent) this.press(intent);
    else this.set({ alert: "That key does nothing here. Press ? for help." });
    return true;
  }

  /** @param {string} intent */
  press(intent) {
    if (this.#shown(intent)) return;
    const typing = this.#isTyping(intent);
    if (!typing && this.beats.length && this.#hurry(intent)) return;
    if (typing || !this.busy || (this.frame.types_ahead && !this.waiting)) this.#queue.push(intent);
    this.#drain();
  }

  /** @param {string} intent One of the question's choices. */
  answer(intent) {
    const { about, intents, local } = this.question;
    this.set({ question: null });
    if (intent === "no" || this.#shown(intent)) return;
    if (intent === "yes" && local === "leave") go("/");
    else if (intent === "yes") this.send(intents, about);
    else this.send([intent]);
  }

  set(changes) {
    Object.assign(this, changes);
    this.changed();
  }

  /** A press names the move that it follows, so sending it again cannot play it twice. */
  async send(intents, agreed = "") {
    while (this.sending) await new Promise((resume) => setTimeout(resume, 50)); // a choice from the menu
    const { id, view } = this.frame;
    const slow = setTimeout(() => {
      this.waiting = true;
      this.#dropAllButTyping();
      this.#drain();
    }, PATIENCE);
    this.set({ sending: true, alert: "" });
    remembered("session", `seen ${id}`, view.number);
    const frame = await post(`games/${id}/press`, { seen: view.number, intents, agreed }, { repeatable: true }).catch(
      (failure) => ({ ...this.frame, question: null, advice: null, alert: this.#explain(failure) }),
    );
    clearTimeout(slow);
    this.sending = this.waiting = false;
    if (frame.alert || frame.question || frame.advice) this.#dropAllButTyping();
    this.#accept(frame);
    this.set({ alert: frame.alert ?? "", aside: frame.advice ?? this.aside });
    if (frame.question) this.set({ question: { ...frame.question, intents } });
    if (this.#latest > this.frame.view.number) this.look();
    this.#drain();
  }

  /** Something has changed for the player. Their own move comes this way too, and needs no second look. */
  hear(change) {
    const { id, in_company, presence, view } = this.frame;
    if (change.game === id) this.#latest = Math.max(this.#latest, change.moves);
    if (this.signedOut || (this.sending && !in_company)) return;
    const aboutThisGame = change.game === id && (in_company || change.moves !== view.number);
    // A rematch is agreed, and a solve goes on, outside any game.
    const aboutWhatItWaitsFor = !change.game && (change.unknown || presence || in_company);
    if (aboutThisGame || aboutWhatItWaitsFor) this.look();
  }

  /** Catch up with another tab, or another player. */
  look() {
    return get(framePath(this.frame.id, this.frame.view.number), LOOK_PATIENCE).then(
      (frame) => this.#accept(frame),
      (failure) => this.set({ alert: this.#explain(failure) }),
    );
  }

  #leaveFor = go;

  #explain(failure) {
    this.signedOut = failure instanceof SignedOut;
    return failure.message;
  }

  /** What the page can show with the network down. */
  #shown(intent) {
    const asked = this.frame.asks[intent];
    if (asked) this.set({ question: { ...asked, intents: [intent], local: intent } });
    else if (ASIDES.includes(intent)) this.set({ aside: intent });
    else if (intent === "leave") go("/");
    else if (intent === "practise") go("/practice", { replace: this.frame.practice });
    else if (this.over && ["review", "replay"].includes(intent)) go(`/game/${this.frame.id}/review`);
    else return false;
    this.#queue = [];
    return true;
  }

  #accept(frame) {
    const seen = this.frame.view.number;
    if (frame.view.number < seen) return;
    if (frame.next) this.#leaveFor(`/game/${frame.next}`, { replace: true });
    this.frame = frame;
    if (frame.view.number > seen) {
      if (frame.view.over || !this.question?.lasting) this.question = null;
      if (this.question?.local) Object.assign(this.question, frame.asks[this.question.local]);
      this.alert = "";
      this.hand.movedOn();
      this.#show(frame.beats.filter((beat) => beat.rolling ? beat.view.number >= seen : beat.view.number > seen));
    } else if (!this.busy) remembered("session", `seen ${frame.id}`, null);
    this.changed();
  }

  #show(beats) {
    const idle = !this.beats.length;
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.beats.push(...beats.filter((beat) => !(calm && beat.rolling)));
    if (idle) this.#begin();
  }

  /** True if that used the press up. */
  #hurry(intent) {
    const [beat] = this.beats;
    if (beat.least !== null) {
      this.#endBeatIn(this.#began + 1000 * beat.least - performance.now());
      return beat.closers.includes(intent);
    }
    if (this.watching && performance.now() >= this.#skippableFrom) {
      while (this.beats[0]?.skip === beat.skip) this.beats.shift();
      this.#begin(beat);
    }
    return true;
  }

  #endBeatIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#begin(this.beats.shift()), ms);
  }

  /** @param {any} [last] */
  #begin(last) {
    const [beat] = this.beats;
    clearTimeout(this.#timer);
    this.#began = performance.now();
    if (beat) this.#endBeatIn(1000 * beat.seconds);
    else remembered("session", `seen ${this.frame.id}`, null);
    if (beat && beat.skip !== last?.skip) this.#skippableFrom = this.#began + GLANCE;
    if (this.frame.view.over) this.#queue = [];
    // A roll has already outlasted a double tap.
    if (!beat && !last?.rolling && (this.over || !this.frame.types_ahead)) settle();
    this.#sound(beat ?? this.frame);
    if (!beat?.rolling) announce(beat ? beat.view.spoken : this.hand.describe(last?.view));
    this.#drain();
  }

  #sound({ view, rolling }) {
    if (rolling) sound("throw");
    else if (view.number !== this.#heard && view.event !== "throw") sound(view.cheer ? "cheer" : view.event);
    if (!rolling) this.#heard = view.number;
  }

  /** Whether an intent only edits what the player is typing, which is kept whoever's turn it is. */
  #isTyping(intent) {
    return !this.over && Boolean(this.hand.isTyping?.(intent));
  }

  #dropAllButTyping() {
    this.#queue = this.#queue.filter((intent) => this.#isTyping(intent));
  }

  /** Use up the presses at the head of the queue that need not wait for the beats to end. */
  #takeWhileBusy() {
    while (this.#queue.length && this.busy) {
      const [intent] = this.#queue;
      if (this.#isTyping(intent)) {
        if (this.sending && !this.waiting) return; // The answer to a guess clears it, so that comes first.
        this.hand.take(intent);
      } else if (!this.beats.length || !this.#hurry(intent)) return;
      this.#queue.shift();
    }
  }

  #drain() {
    this.#takeWhileBusy();
    while (this.#queue.length && !this.busy) {
      const intent = /** @type {string} */ (this.#queue.shift());
      this.alert = "";
      const intents = this.over ? [intent] : this.hand.take(intent);
      if (intents) this.send(intents);
    }
    this.changed();
  }
}
