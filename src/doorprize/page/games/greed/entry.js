// What is being entered on a score pad: the faces of a throw, or a turn's total.

import { remembered } from "../../js/ui.js";

const LONGEST = 6; // digits
const HIGHEST_TOTAL = 99950;

/** A total always ends in 0, and no die shows one, so one string can hold either. It outlasts a reload. */
export class Entry {
  constructor(sitting) {
    this.sitting = sitting;
    this.byDice = Boolean(remembered("local", "by dice"));
    const [moment, typed] = (remembered("session", "entry") ?? "").split("=");
    this.typed = moment === this.#moment ? typed : "";
  }

  get #view() {
    return this.sitting.frame.view;
  }

  /** Names the game and the move, so that an entry is never restored to another. */
  get #moment() {
    return `${this.sitting.frame.id}:${this.#view.number}`;
  }

  type(typed) {
    this.typed = typed;
    remembered("session", "entry", `${this.#moment}=${typed}`);
  }

  /** Is this press part of making an entry? While the player is `picking` from a throw, few are. */
  wants(intent, picking) {
    const [verb] = intent.split(" ");
    if (verb === "by") return true;
    if (picking) return false;
    if (verb === "hint") return !this.byDice && !this.#view.inheritance;
    if (verb === "undo" || verb === "enter") return this.typed !== "";
    return ["add", "digit", "face", "rub"].includes(verb);
  }

  /** Acts on a press that it `wants`, and returns the intents to send to the server, or null if there are none. */
  take(intent) {
    const [verb, what] = intent.split(" ");
    switch (verb) {
      case "by":
        this.#switchTo(what, "");
        break;
      case "hint":
        this.#switchTo("dice", "Tap in the dice that you threw, and then ask again.");
        break;
      case "add":
        this.#add(Number(what));
        break;
      case "digit":
        this.#append(what);
        break;
      case "face":
        this.#append(what);
        if (this.typed.length === this.#view.left) return [`entry ${this.typed}`];
        break;
      case "rub":
        this.type(this.typed.slice(0, -1));
        break;
      case "undo":
        this.type(this.byDice ? this.typed.slice(0, -1) : "");
        break;
      case "enter":
        return [`entry ${this.typed}`];
    }
    return null;
  }

  /** @param {string} tab Either "dice" or "total". */
  #switchTo(tab, alert) {
    this.byDice = tab === "dice";
    remembered("local", "by dice", this.byDice ? true : null);
    this.sitting.alert = alert;
    this.type("");
  }

  #append(digit) {
    this.type((this.typed + digit).slice(0, LONGEST));
  }

  /** Adds to the total being entered. A new total starts from any points that the turn already has. */
  #add(points) {
    let total = Number(this.typed);
    if (!total && ["keep", "inherit"].includes(this.#view.event)) total = this.#view.turn;
    this.type(String(Math.min(total + points, HIGHEST_TOTAL)));
  }
}
