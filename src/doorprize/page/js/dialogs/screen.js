// Any menu, form, wait or page to read, as the server describes it.
import { html, useEffect, useState } from "../ui.js";
import { useArrowKeys } from "../input.js";
import { goBack } from "../router.js";
import { GAMES } from "../../games/catalogue.js";
import { Page } from "../parts/page.js";
import { Refused, Screen } from "../parts/screen.js";
import { Link } from "../parts/share.js";
import { useAsking } from "./asking.js";
import { Button, Items } from "./buttons.js";
import { Form } from "./form.js";

const SLOW = 400; // ms, after which a dialog that has not come is said to be on its way
const SECOND_TAP = 1500; // ms in which a tap may still have been meant for the screen before

/** The last page that was read. While another of its tabs is fetched, its row of tabs stays up. */
let lastRead = null;

function Menu({ dialog, asking }) {
  useArrowKeys();
  return html`${dialog.words && html`<p><bdi>${dialog.words}</bdi></p>`}<${Items} items=${dialog.items} asking=${asking} />`;
}

/** Whether this many ms have passed since the component was first drawn. */
function useHasPassed(ms) {
  const [hasPassed, setPassed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setPassed(true), ms);
    return () => clearTimeout(timer);
  }, []);
  return hasPassed;
}

export function Wait({ dialog, asking }) {
  const isSettled = useHasPassed(SECOND_TAP);
  const drawn = (button) => html`<${Button} button=${button} asking=${asking} isDead=${button.look === "danger" && !isSettled} />`;
  return html`
    <p class="verdict" role="status"><bdi>${dialog.words}</bdi></p>
    <p class="prompt">${dialog.note}</p>
    ${dialog.progress !== null && html`<progress value=${dialog.progress} aria-label="Done so far"></progress>`}
    ${dialog.share && html`<${Link} ...${dialog.share} />`}
    <div class="actions">${dialog.buttons.map(drawn)}</div>
  `;
}

function Reading({ dialog, asking }) {
  lastRead = dialog;
  const Chart = asking.isFresh && GAMES[dialog.study]?.Chart;
  const tab = ({ address, label, look }) => html`<a href=${address} data-replace aria-current=${look === "main" ? "page" : null}>${label}</a>`;
  return html`
    ${dialog.tabs.length > 0 && html`<nav class="tabs" aria-label="Pages">${dialog.tabs.map(tab)}</nav>`}
    <${Page} page=${asking.isFresh && dialog.page} />
    ${dialog.share && html`<${Link} ...${dialog.share} />`}
    ${Chart && html`<${Chart} />`}
    ${asking.isFresh && dialog.keys && html`<div class="keyboard"><${Page} page=${dialog.keys} /></div>`}
    ${dialog.buttons.map((button) => html`<${Button} button=${button} asking=${asking} />`)}
  `;
}

function NotThere({ asking: { error, signedOut }, back }) {
  const isSlow = useHasPassed(SLOW);
  if (!error) return isSlow && html`<${Screen} title="One moment" ...${back} />`;
  return html`<${Refused} title="Sorry" words=${error} signIn=${signedOut && "/account/sign-in"} ...${back} />`;
}

function headingOf({ title, subtitle, page }) {
  if (page?.title.startsWith(title)) return { title: page.title }; // It would only be said twice.
  return { title, note: subtitle ?? page.title };
}

export function DialogScreen({ place }) {
  const asking = useAsking(place, lastRead?.tabs.some(({ address }) => address === place.address) ? lastRead : null);
  const { dialog } = asking;
  const { from } = place.entry;
  const back = from && from !== "/" ? { back: from, onLeave: () => goBack() } : {};
  if (!dialog) return html`<${NotThere} asking=${asking} back=${back} />`;

  const Body = { menu: Menu, form: Form, wait: Wait, reading: Reading }[dialog.type];
  const isAForm = dialog.type === "form"; // which says these beside its buttons
  const notice = !isAForm && (asking.notice || dialog.notice);
  return html`
    <${Screen} kind=${dialog.type} ...${headingOf(dialog)} error=${isAForm ? "" : asking.error} ...${back}>
      ${notice && html`<p class="good" role="status">${notice}</p>`}
      <${Body} dialog=${dialog} asking=${asking} />
    <//>
  `;
}
