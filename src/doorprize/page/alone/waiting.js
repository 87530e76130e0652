// What a player sees while a site's engine is downloaded and started: how far it has got, and how to play.
import { html, useEffect, useLayoutEffect, useRedraw, useState } from "../js/ui.js";
import { SITE } from "../js/place.js";
import { Page } from "../js/parts/page.js";
import { Modal } from "../js/parts/screen.js";
import { engine, start } from "./engine.js";

const GETTING_READY = "Getting the games ready";
const FAILURES = {
  cut: {
    title: "The download stopped",
    words: "The games have not all arrived. Check your connection, and try again.",
  },
  unable: {
    title: "The games could not start",
    words: "This browser may be too old, or short of memory. Close other tabs and try again, or use a newer browser.",
  },
};

const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** Once the last byte is in, there is nothing left to count, and the bar shows only that something is going on. */
function Progress() {
  const { received, total } = engine.progress ?? { received: 0, total: 0 };
  const isDownloading = received < total;
  return html`
    <div class="progress" aria-live="off">
      ${isDownloading ? html`<progress key="bytes" value=${received} max=${total} aria-label="Downloaded so far"></progress>` : html`<progress key="busy" aria-label="Starting"></progress>`}
      <p>${isDownloading ? `${megabytes(received)} of ${megabytes(total)} MB` : "Starting…"}</p>
    </div>
  `;
}

/** The game that the player asked for comes first. */
function Guides() {
  const isAskedFor = (kind) => Number(engine.awaited.includes(kind));
  const kinds = Object.keys(SITE.guides).sort((one, other) => isAskedFor(other) - isAskedFor(one));
  return kinds.map((kind) => html`<section class="guide" tabindex="0"><h3>${SITE.guides[kind].title}</h3><${Page} page=${SITE.guides[kind]} /></section>`);
}

function Failure({ words }) {
  return html`
    <p role="alert">${words}</p>
    <button class="button primary" type="button" onClick=${start}>Try again</button>
  `;
}

export function Waiting() {
  const redraw = useRedraw();
  const [isClosed, setClosed] = useState(false);
  useLayoutEffect(() => engine.addEventListener("change", redraw), []);
  useEffect(() => setClosed(false), [engine.failure]);
  if (!engine.awaited) return null;

  const failure = FAILURES[engine.failure];
  if (failure) {
    // Nothing can be played until it has started, so closing this tries again too.
    return html`<${Modal} key="failure" title=${failure.title} onClose=${start}><${Failure} words=${failure.words} /><//>`;
  }
  // A later visit is ready in a moment, which is too soon to read anything.
  if (engine.progress?.isFirstStart && !isClosed) {
    return html`<${Modal} key="guides" title=${GETTING_READY} onClose=${() => setClosed(true)}><${Progress} /><${Guides} /><//>`;
  }
  const title = engine.progress?.areTheOdds ? "Getting the odds ready" : GETTING_READY;
  return html`<div class="toast loading">${title}<${Progress} /></div>`;
}
