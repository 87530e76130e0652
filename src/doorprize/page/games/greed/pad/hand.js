// What is being entered on a score pad: a turn's total, a throw, or a correction. And what each press does to that.

import { commas, remembered } from "../../../js/ui.js";
import { deviceKey } from "../../../js/place.js";
import { Hand as PickingHand } from "../hand.js";
import { edited, sumOf } from "./total.js";

const DOUBLE_TAP = 350; // ms
const SLOW_DOUBLE_TAP = 1200;
const NOT_TWICE = ["bust", "enter", "inherit"]; // A second tap on one of these would be played for the next player.
const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] }; // in rounds, and in columns
const KEYS_WHILE_CORRECTING = { escape: "cancel", enter: "enter", backspace: "rub", x: "bust", " ": "space" };

export class Hand extends PickingHand {
  total = ""; // It is kept on the device until the turn ends, so that closing the browser does not lose it.
  faces = "";
  /** @type {{round: number, seat: number} | null} */ correcting = null;
  correction = "";
  takesQuickPresses = true;
  #lastPress = { intent: "", at: 0 };
  #typedTooLate = false;
  #wasTurnedDown = false;
  #totalIsAThrow = false; // Dice were typed on a keyboard, and have been sent.

  constructor(sitting) {
    super(sitting);
    this.tab = remembered("local", "pad keys") ?? "amounts";
    const kept = JSON.parse(remembered("local", this.#storageKey) ?? "{}");
    this.turn = this.#turnNow;
    if (kept.turn === this.turn) Object.assign(this, { total: kept.total, faces: kept.faces });
  }

  get #storageKey() {
    return deviceKey(`entry ${this.sitting.frame.id}`);
  }

  get #turnNow() {
    const { pad, view } = this.sitting.frame;
    return view.over ? "over" : pad.turn;
  }

  /** The points of any dice that have been entered and kept in this turn. */
  get #pointsKept() {
    const { view } = this.sitting.frame;
    return view.event === "bank" ? 0 : view.turn;
  }

  /** @override */
  get draft() {
    return this.correcting ? null : super.draft;
  }

  /** Whether the keys stay where they are after a move, so that a tap which follows at once is meant for them. */
  get takesQuickTaps() {
    return !this.draft;
  }

  /** Whether what was typed is a face for each die, and not a total. On the keys for digits, it never is. */
  get isAThrow() {
    return this.tab !== "digits" && new RegExp(`^[1-6]{${this.sitting.frame.view.left}}$`).test(this.total);
  }

  /** A total that is being entered stays through a correction, or a change of players. @override */
  movedOn() {
    super.movedOn();
    if (this.turn !== this.#turnNow || this.#totalIsAThrow) this.total = "";
    Object.assign(this, { turn: this.#turnNow, faces: "", correcting: null });
    this.#totalIsAThrow = false;
    this.#keep();
  }

  #keep() {
    const { turn, total, faces } = this;
    remembered("local", this.#storageKey, total || faces ? JSON.stringify({ turn, total, faces }) : null);
  }

  /** Whether a press is kept while the answer to the last one is slow to come. */
  isKeptWhileWaiting(intent) {
    return intent === "undo" || intent === "redo";
  }

  isADoubleTap(intent) {
    const before = this.#lastPress;
    this.#lastPress = { intent, at: performance.now() };
    const gap = this.#lastPress.at - before.at;
    if (intent === "again") return NOT_TWICE.includes(before.intent) && gap < SLOW_DOUBLE_TAP; // It is where Bank was.
    return NOT_TWICE.includes(intent) && intent === before.intent && gap < DOUBLE_TAP;
  }

  /** Say what became of a press that was kept on this device, and was sent too late to count. */
  aboutALatePress([intent]) {
    const [verb, what] = intent.split(" ");
    const entry = ["total", "always"].includes(verb) ? `Your entry of ${commas(sumOf(what))}` : "Your last entry";
    return `${entry} was not written down, because the sheet was changed somewhere else first.`;
  }

  /** A correction has keys of its own, and so has a word such as "bust" once it is begun. */
  intentOf(key) {
    const typed = this.correcting ? this.correction : this.total;
    const isInAWord = /^[a-z]/.test(typed) || (this.correcting && "bfz".includes(key));
    if (isInAWord && /^[a-z]$/.test(key) && !this.draft) return `letter ${key}`;
    if (!this.correcting) return null;
    if (/^\d$/.test(key)) return `digit ${key}`;
    if (key === "+" || key === "-") return `sign ${key}`;
    return key in STEPS ? key : KEYS_WHILE_CORRECTING[key];
  }

  /** Acts on a press, and returns the intents to send to the server, or null if there are none. @override */
  take(intent) {
    const [verb, what, more] = intent.split(" ");
    if (!this.sitting.frame.seated) return [intent];
    if (verb === "cell") return this.#pointAt(Number(what), Number(more));
    if (verb === "tab") return this.#showKeys(what);
    if (this.correcting) return this.#takeWhileCorrecting(intent, this.correcting);
    if (this.draft) return super.take(verb === "redo" && this.places ? "throw" : intent);
    if (verb === "correct") return this.#pointAtTheLatest();
    if (this.sitting.over) return this.#takeAtTheEnd(intent, verb);

    const intents = this.#takeWhileEntering(intent, verb, what);
    this.#keep();
    return intents;
  }

  #showKeys(tab) {
    this.tab = tab;
    remembered("local", "pad keys", tab);
    return null;
  }

  /** A total that is typed too late is refused, and the Enter that follows it must not start another game. */
  #takeAtTheEnd(intent, verb) {
    const endsATotal = verb === "again" && this.#typedTooLate;
    this.#typedTooLate = verb === "digit";
    return endsATotal ? ["enter"] : [intent];
  }

  #takeWhileEntering(intent, verb, what) {
    if (this.#wasTurnedDown && verb === "digit") this.total = ""; // Whoever types again means to start again.
    this.#wasTurnedDown = false;
    if (verb === "face") return this.#addFace(what);
    if (verb === "hint") return this.#askForAdvice();
    if (verb === "enter" && this.total) {
      this.#totalIsAThrow = this.isAThrow;
      this.#wasTurnedDown = true; // If it is taken instead, the total is cleared.
      return [`${this.isAThrow ? "entry" : "total"} ${this.total}`];
    }
    const takesBack = verb === "undo" || verb === "rub";
    if (takesBack && this.faces && this.tab === "dice") {
      this.faces = this.faces.slice(0, -1);
      return null;
    }
    if (verb === "undo" && !this.total) return [intent];

    const addsToTheDice = verb === "amount" && !this.total && this.#pointsKept;
    const start = addsToTheDice ? String(this.#pointsKept) : this.total;
    const text = edited(start, intent);
    if (text === null) return [intent];
    this.total = text;
    return null;
  }

  /** With a total under way, the dice are only for advice. Otherwise a whole throw is written down. */
  #addFace(face) {
    const { left } = this.sitting.frame.view;
    this.faces = (this.faces + face).slice(0, left);
    if (this.faces.length < left) return null;
    return this.total ? this.#askForAdvice() : [`entry ${this.faces}`];
  }

  #askForAdvice() {
    const { view } = this.sitting.frame;
    if (view.inheritance && !this.total && !this.faces) return ["hint"];
    if (this.isAThrow) return [`hint ${this.total} ${this.#pointsKept}`];
    if (this.faces && this.tab === "dice") return [`hint ${this.faces} ${this.total || this.#pointsKept}`];
    this.tab = "dice";
    this.sitting.alert = "Tap in the dice just thrown, and then tap the bulb again.";
    return null;
  }

  #pointAt(round, seat) {
    const isChosen = this.correcting?.round === round && this.correcting?.seat === seat;
    if (!isChosen) Object.assign(this, { correcting: { round, seat }, correction: "" });
    return null;
  }

  get #columnsWithEntries() {
    return this.sitting.frame.pad.sheet.columns.filter((column) => column.rounds_past);
  }

  #pointAtTheLatest() {
    const columns = this.#columnsWithEntries;
    const round = Math.max(...columns.map((column) => column.rounds_past));
    const latest = columns.filter((column) => column.rounds_past === round).at(-1);
    return latest ? this.#pointAt(round, latest.seat) : null;
  }

  #takeWhileCorrecting(intent, { round, seat }) {
    if (intent in STEPS) {
      const [down, right] = STEPS[intent];
      const columns = this.#columnsWithEntries;
      const place = columns.findIndex((column) => column.seat === seat);
      const column = columns[place + right] ?? columns[place];
      return this.#pointAt(Math.min(Math.max(round + down, 1), column.rounds_past), column.seat);
    }
    if (intent === "cancel") {
      this.correcting = null;
      return null;
    }
    if (intent === "bust" || intent === "none") return [`fix ${round} ${seat} ${intent}`];
    if (intent === "enter") return this.correction ? [`fix ${round} ${seat} ${this.correction}`] : null;
    this.correction = edited(this.correction, intent) ?? this.correction;
    return null;
  }
}
