// One player at any game. It sends their presses to the server, and holds what the answers say to show.
import { announce, remembered } from "../ui.js";
import { settle } from "../input.js";
import { go } from "../router.js";
import { get, post, SignedOut } from "../server.js";
import { Pacer } from "./beats.js";
import { sound } from "./effects.js";
import { noteAnswered, noteUnsent, unsentPress } from "./unsent.js";

const SLOW_ANSWER = 500; // ms after which a move is shown to be waiting, and no more presses are taken
const LOOK_PATIENCE = 4000; // ms; a connection that has died in silence must be given up before the player forfeits
const ASIDES = ["help", "check", "chart", "share", "sheet"];
const SHEET_DIALOGS = ["players", "latecomer"];
const GAME_DIALOGS = ["messages", "pause", "versus"];

/** While a move is being sent or shown, the tab remembers the one before it. A reload then shows what it missed. */
const seenKey = (id) => `seen ${id}`;

/** The request for a game's frame, with the beats since the move that was `seen` last. */
export function framePath(id, seen = remembered("session", seenKey(id))) {
  const path = `games/${id}/frame`;
  return seen === null ? path : `${path}?seen=${seen}`;
}

/** Whether a beat comes after the move that was `seen`. Rolling dice have the number of the move before their throw. */
function isNew(beat, seen) {
  return beat.rolling ? beat.view.number >= seen : beat.view.number > seen;
}

export class Sitting {
  /** @type {any} With the `intents` that a "yes" sends, and the intent it was `askedBy` if the page put it up. */
  question = null;
  /** @type {any} One of ASIDES, or a page of advice. */
  aside = "";
  alert = "";
  notice = ""; // from the screen that led here. It is shown where an alert is, but is no warning.
  signedOut = false;
  sending = false;
  waiting = false; // The answer to what was sent is slow to come.
  changed = () => {}; // The screen sets this, to be drawn again.
  /** @type {string[]} */ #untaken = []; // presses that cannot be acted on until an answer comes, or a beat ends
  #pacer = new Pacer((beat, last) => this.#beatBegan(beat, last));
  #isOpen = true;
  #lastSounded = 0; // the number of the last move whose sound was played
  #latestMove = 0; // the most moves that the game is known to have
  /** @type {Promise<void> | undefined} */ #lastSend;

  /** A `Hand` holds what the player is in the middle of, so that picking needs no round trip. It must have
   * `take`, `movedOn` and `describe`. Its other members that are used here are optional. */
  constructor(frame, Hand) {
    this.frame = frame;
    this.#lastSounded = frame.beats.length ? -1 : frame.view.number;
    this.hand = new Hand(this);
    if (frame.study_first) this.aside = "chart";
  }

  get beats() {
    return this.#pacer.beats;
  }

  /** What is on the screen now. */
  get view() {
    return this.beats[0]?.view ?? this.frame.view;
  }

  get busy() {
    return this.sending || this.beats.length > 0;
  }

  /** Whether someone else's turn is being shown, which a press would skip. */
  get watching() {
    return this.#pacer.isSkippable;
  }

  /** Whether a press would be dropped just now, because what is being shown cannot be hurried. */
  get held() {
    return this.#pacer.isHeld && !this.beats[0].rolling;
  }

  /** Whether the game is over, and its last move has been shown. */
  get over() {
    return this.frame.view.over && !this.beats.length;
  }

  /** Whether the frame has an action with this intent. */
  offers(wanted) {
    return this.frame.actions.some(({ intent }) => intent === wanted);
  }

  start() {
    this.#pacer.add(this.frame.beats);
    const unsent = this.frame.seated && unsentPress(this.frame);
    if (unsent) this.#lastSend = this.#sendNow({ ...unsent, again: true });
  }

  stop() {
    this.#pacer.stop();
    this.#isOpen = false;
    this.changed = () => {};
  }

  set(changes) {
    Object.assign(this, changes);
    this.changed();
  }

  /** Act on a key, and return whether it was the game's to take. @param {string} key */
  key(key) {
    const intent = this.hand.intentOf?.(key) ?? this.frame.keys[key];
    const isACharacter = key.length === 1;
    if (!intent && (!isACharacter || this.over)) return false;
    if (this.watching) this.#pacer.hurry("");
    else if (intent) this.press(intent);
    else this.set({ alert: "That key does nothing here. Press ? for help." });
    return true;
  }

  /** @param {string} intent */
  press(intent) {
    if (this.#answerWithoutTheServer(intent) || this.hand.isADoubleTap?.(intent)) return;
    const isTyping = this.#isTyping(intent);
    if (!isTyping && this.beats.length) {
      const usedUp = this.#pacer.hurry(intent);
      if (usedUp) return;
    }
    const mayGoAhead = (this.frame.types_ahead || this.hand.takesQuickPresses) && !this.waiting;
    if (isTyping || mayGoAhead || !this.busy) this.#untaken.push(intent);
    this.#takePresses();
  }

  /** @param {string} intent One of the question's choices. */
  answer(intent) {
    const { about, intents, askedBy } = this.question;
    this.set({ question: null });
    if (intent === "no" || this.#answerWithoutTheServer(intent)) return;
    if (intent !== "yes") this.#send([intent]);
    else if (askedBy === "leave") go("/");
    else this.#send(intents, about);
  }

  /** Something has changed for the player. Their own move comes this way too, and needs no second look. */
  hear(change) {
    const { id, in_company, presence, view } = this.frame;
    if (change.game === id) this.#latestMove = Math.max(this.#latestMove, change.moves);
    if (this.signedOut || (this.sending && !in_company)) return;
    const aboutThisGame = change.game === id && (in_company || change.moves !== view.number);
    // A rematch is agreed, and the odds of new rules are worked out, outside any game.
    const aboutWhatItWaitsFor = !change.game && (change.unknown || presence || in_company);
    if (aboutThisGame || aboutWhatItWaitsFor) this.look();
  }

  /** Catch up with another tab, or another player. */
  look() {
    return get(framePath(this.frame.id, this.frame.view.number), LOOK_PATIENCE).then(
      (frame) => this.#accept(frame),
      (failure) => this.set({ alert: this.#noteFailure(failure) }),
    );
  }

  /** Open a question, an aside or another screen, all of which work with the network down. Returns whether it did. */
  #answerWithoutTheServer(intent) {
    const { asks, id, practice } = this.frame;
    if (asks[intent]) this.set({ question: { ...asks[intent], intents: [intent], askedBy: intent } });
    else if (ASIDES.includes(intent)) this.set({ aside: intent });
    else if (SHEET_DIALOGS.includes(intent)) go(`/sheet/${intent}?game=${id}`);
    else if (GAME_DIALOGS.includes(intent)) go(`/${intent}/${id}`);
    else if (intent === "save") go(`/game/${id}/sheet`);
    else if (intent === "leave") go("/");
    else if (intent === "practise") go("/practice", { replace: practice });
    else if (this.over && ["review", "replay"].includes(intent)) go(`/game/${id}/review`);
    else return false;
    this.#untaken = [];
    return true;
  }

  /** A choice from the menu can be made while a move is on its way, and then it waits for that move's answer. */
  async #send(intents, agreed = "") {
    while (this.sending) await this.#lastSend;
    this.#lastSend = this.#sendNow({ seen: this.frame.view.number, intents, agreed });
  }

  async #sendNow(press) {
    const slowTimer = setTimeout(() => this.#beginWaiting(), SLOW_ANSWER);
    this.set({ sending: true, alert: "" });
    const frame = await this.#post(press);
    clearTimeout(slowTimer);
    this.sending = false;
    this.waiting = false;

    const needsReading = frame.alert || frame.question || frame.advice;
    if (needsReading) this.#dropAllButTyping();
    this.#accept(frame);
    const wasLate = press.again && frame.alert && frame.view.number !== press.seen;
    const alert = wasLate ? this.hand.aboutALatePress?.(press.intents) : frame.alert;
    this.set({ alert: alert ?? "", aside: frame.advice ?? this.aside });
    if (frame.question) this.set({ question: { ...frame.question, intents: press.intents } });
    if (this.#latestMove > this.frame.view.number) this.look();
    this.#takePresses();
  }

  /** Resolves to the next frame. A press names the move that it follows, so sending it again cannot play it twice. */
  async #post(press) {
    const { id, view } = this.frame;
    remembered("session", seenKey(id), view.number);
    noteUnsent(this.frame, press);
    try {
      const frame = await post(`games/${id}/press`, press, { repeatable: true });
      noteAnswered(frame);
      return frame;
    } catch (failure) {
      if (!(failure instanceof SignedOut)) noteAnswered(this.frame);
      return { ...this.frame, question: null, advice: null, alert: this.#noteFailure(failure) };
    }
  }

  #beginWaiting() {
    this.waiting = true;
    this.#untaken = this.#untaken.filter((intent) => this.#isTyping(intent) || this.hand.isKeptWhileWaiting?.(intent));
    this.#takePresses();
  }

  /** Returns what to tell the player. */
  #noteFailure(failure) {
    this.signedOut = failure instanceof SignedOut;
    return failure.message;
  }

  #accept(frame) {
    const seen = this.frame.view.number;
    if (frame.view.number < seen) return; // A later answer has overtaken it.
    if (frame.next && this.#isOpen) go(`/game/${frame.next}`, { replace: true });
    const hasJustBegun = frame.next_to_follow && !this.frame.next_to_follow;
    if (hasJustBegun && this.#isOpen) go(`/watch/${frame.next_to_follow}`);
    this.frame = frame;
    if (frame.view.number > seen) this.#showMovesSince(seen);
    else if (!this.busy) this.#noteAllSeen();
    this.changed();
  }

  #showMovesSince(seen) {
    const { asks, beats, view } = this.frame;
    if (view.over || !this.question?.lasting) this.question = null;
    // A move may have changed what a "yes" would cost.
    if (this.question?.askedBy) Object.assign(this.question, asks[this.question.askedBy]);
    this.alert = "";
    this.hand.movedOn();
    if (!this.frame.seated) this.#pacer.dropThoseWaiting(); // A watcher must not fall behind players who hurry.
    this.#pacer.add(beats.filter((beat) => isNew(beat, seen)));
  }

  #noteAllSeen() {
    remembered("session", seenKey(this.frame.id), null);
  }

  #beatBegan(beat, last) {
    if (this.frame.view.over) this.#untaken = [];
    if (!beat) this.#cameToRest(last);
    else if (beat.rolling) sound("throw");
    else {
      this.#soundMove(beat.view);
      announce(beat.view.spoken);
    }
    this.#takePresses();
  }

  #cameToRest(last) {
    this.#noteAllSeen();
    const doubleTapWouldHarm = this.over || !(this.frame.types_ahead || this.hand.takesQuickTaps);
    // Rolling dice have already outlasted a double tap.
    if (doubleTapWouldHarm && !last?.rolling) settle();
    this.#soundMove(this.frame.view);
    announce(this.hand.describe(last?.view));
  }

  /** Each move is heard once. A throw has already been heard while its dice rolled. */
  #soundMove({ number, event, cheer }) {
    if (number !== this.#lastSounded && event !== "throw") sound(cheer ? "cheer" : event);
    this.#lastSounded = number;
  }

  /** Whether an intent only edits what the player is typing, which is kept whoever's turn it is. */
  #isTyping(intent) {
    return !this.over && Boolean(this.hand.isTyping?.(intent));
  }

  #dropAllButTyping() {
    this.#untaken = this.#untaken.filter((intent) => this.#isTyping(intent));
  }

  /** Act on the presses that are waiting, in their order, for as long as they can be taken. */
  #takePresses() {
    while (this.#untaken.length && this.busy) {
      if (!this.#takeWhileBusy(this.#untaken[0])) break;
      this.#untaken.shift();
    }
    while (this.#untaken.length && !this.busy) {
      const intent = /** @type {string} */ (this.#untaken.shift());
      this.alert = "";
      const intents = this.over && !this.frame.real_dice ? [intent] : this.hand.take(intent);
      if (intents) this.#send(intents);
    }
    this.changed();
  }

  /** Take a press that need not wait for the beats to end. Returns false if this one must wait. */
  #takeWhileBusy(intent) {
    if (!this.#isTyping(intent)) return this.beats.length > 0 && this.#pacer.hurry(intent);
    if (this.sending && !this.waiting) return false; // The answer to a guess clears it, so that comes first.
    this.hand.take(intent);
    return true;
  }
}
