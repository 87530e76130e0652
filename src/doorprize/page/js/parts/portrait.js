// An opponent's face, and what they say.

import { html } from "../ui.js";
import { Pixels } from "./icon.js";

const HAT_ROWS = 2;

/** The `hat` and the `face` are the names of their colours. */
export const Portrait = ({ hat, face, pixels }) => html`
  <span class="portrait" aria-hidden="true">
    <span class="ink-${hat}"><${Pixels} rows=${pixels.slice(0, HAT_ROWS)} /></span>
    <span class="ink-${face}"><${Pixels} rows=${pixels.slice(HAT_ROWS)} /></span>
  </span>
`;

export const Speech = ({ view: { portrait, speaker, remark } }) => html`
  <p class="speech" key=${remark}>
    <${Portrait} ...${portrait} />
    <span><span class="unseen">${speaker}: </span>${remark}</span>
  </p>
`;
