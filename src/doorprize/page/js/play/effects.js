// Quiet sounds, which are made on the spot, and confetti.
import { html, remembered } from "../ui.js";

const VOLUME = 0.05;
const SCRAPS_OF_CONFETTI = 28;

/** A note's `start` and `length` are in seconds, and its `pitch` is in hertz. */
const note = (pitch, length, start = 0) => ({ pitch, length, start });
const tune = (gap, ...pitches) => pitches.map((pitch, place) => note(pitch, 0.25, place * gap));
const knock = (pitch, start = 0) => note(pitch, 0.03, start);

const SOUNDS = {
  throw: [knock(900), knock(1270, 0.05), knock(940, 0.09), knock(1310, 0.16), knock(980, 0.21), knock(1350, 0.29)],
  pick: [knock(1300)],
  open: [note(620, 0.05)],
  bank: tune(0.08, 659, 988),
  match: tune(0.08, 784, 1175),
  bust: tune(0.13, 233, 175),
  miss: [note(220, 0.15)],
  wrong: tune(0.13, 233, 175),
  solved: tune(0.08, 659, 988),
  cheer: tune(0.09, 523, 659, 784, 1047, 1319),
  call: tune(0.16, 880, 698, 1047),
};

/** @type {AudioContext | undefined} */
let audio;

export const isMuted = () => Boolean(remembered("local", "muted"));
export const switchSound = () => remembered("local", "muted", isMuted() ? null : "yes");

/** A browser allows no sound until the player has touched the page. */
export const canSound = () => !isMuted() && Boolean(navigator.userActivation?.hasBeenActive);

/** Play the sound for an event, if it has one and the page can be seen. */
export function sound(name) {
  if (!document.hidden) soundEvenIfHidden(name);
}

export function soundEvenIfHidden(name) {
  if (!SOUNDS[name] || !canSound()) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const each of SOUNDS[name]) play(audio, each);
}

/** A triangle wave that fades quickly sounds like a knock on wood. */
function play(context, { pitch, length, start }) {
  const tone = new OscillatorNode(context, { type: "triangle", frequency: pitch });
  const loudness = new GainNode(context);
  const at = context.currentTime + start;
  loudness.gain.setValueAtTime(VOLUME, at).exponentialRampToValueAtTime(VOLUME / 100, at + length);
  tone.connect(loudness).connect(context.destination);
  tone.start(at);
  tone.stop(at + length);
}

export function Confetti() {
  // Stepping by a prime scatters the scraps across the screen, and in time, with no need for chance.
  const scrap = (_, place) => html`<i style=${{ "--across": (place * 37) % 100, "--late": (place * 13) % 10 }}></i>`;
  return html`<div class="confetti" aria-hidden="true">${Array.from({ length: SCRAPS_OF_CONFETTI }, scrap)}</div>`;
}
