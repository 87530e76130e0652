// Quiet sounds, made on the spot, and confetti.

import { html, remembered } from "../ui.js";

/** Each note is when it starts and how long it lasts, in seconds, and its pitch. A triangle wave knocks like wood. */
const rising = (gap, ...pitches) => pitches.map((pitch, n) => [n * gap, 0.25, pitch]);
const SOUNDS = {
  throw: [0, 0.05, 0.09, 0.16, 0.21, 0.29].map((start, n) => [start, 0.03, 900 + ((n * 370) % 700)]),
  pick: [[0, 0.03, 1300]],
  open: [[0, 0.05, 620]],
  bank: rising(0.08, 659, 988),
  match: rising(0.08, 784, 1175),
  bust: rising(0.13, 233, 175),
  miss: [[0, 0.15, 220]],
  wrong: rising(0.13, 233, 175),
  solved: rising(0.08, 659, 988),
  cheer: rising(0.09, 523, 659, 784, 1047, 1319),
};
const VOLUME = 0.05;

/** @type {AudioContext | undefined} */
let context;

export const muted = () => Boolean(remembered("local", "muted"));
export const switchSound = () => remembered("local", "muted", muted() ? null : "yes");

/** A browser allows none until the player has touched the page. */
export function sound(name) {
  if (!SOUNDS[name] || muted() || document.hidden || !navigator.userActivation?.hasBeenActive) return;
  context ??= new AudioContext();
  context.resume();
  for (const [start, length, frequency] of SOUNDS[name]) {
    const [tone, level] = [new OscillatorNode(context, { type: "triangle", frequency }), new GainNode(context)];
    const at = context.currentTime + start;
    level.gain.setValueAtTime(VOLUME, at).exponentialRampToValueAtTime(VOLUME / 100, at + length);
    tone.connect(level).connect(context.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}

export const Confetti = () => html`<div class="confetti" aria-hidden="true">
  ${Array.from({ length: 28 }, (_, n) => html`<i style=${{ "--across": (n * 37) % 100, "--late": (n * 13) % 10 }}></i>`)}
</div>`;
