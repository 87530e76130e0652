// Playing Greed.

import { classes, commas, html, keepFocus, useEffect, useKeys, useState } from "../ui.js";
import { go } from "../router.js";
import { Coaches, saveCoach } from "../parts/forms.js";
import { Page } from "../parts/page.js";
import { Dialog, Screen, Tool } from "../parts/screen.js";
import { Asked, Ending, GameMenu, HelpDialog, noteOf, Proof } from "./around.js";
import { GreedSitting } from "./greed-sitting.js";
import { Felt, Meter, Scores } from "./greed-table.js";
import { useSitting } from "./sitting.js";

const ALIASES = {
  up: ["arrowup", "t"],
  left: ["arrowleft", "a"],
  right: ["arrowright", "f"],
  all: ["e"],
  throw: ["arrowdown", " ", "r"],
  bank: ["enter", "b", "p"],
  undo: ["backspace", "u"],
  hint: ["h"],
};
const ARROWS = { up: "↑", left: "←", right: "→" };
const cap = (key) => html`<kbd aria-hidden="true">${key}</kbd>`;
const KEYS =
  "Keys: ↑ takes a triple, ← an ace, → a five or a match, and E everything. 1 to 6 pick by place, " +
  "and Backspace takes a pick back. ↓ throws, Enter banks, and H gives a hint.";

/** While this socket is open the player counts as present, and hears of the other's moves. */
function usePresence(sitting) {
  useEffect(() => {
    if (!sitting.game.company) return;
    let socket, retry;
    function connect() {
      socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/games/${sitting.game.id}/socket`);
      socket.onmessage = () => sitting.look();
      socket.onclose = () => (retry = setTimeout(connect, 1500));
    }
    connect();
    return () => {
      clearTimeout(retry);
      socket.onclose = null;
      socket.close();
    };
  }, []);
}

function Controls({ sitting }) {
  const { view, draft } = sitting;
  const pressing = (key) => ({ onMouseDown: keepFocus, onClick: () => sitting.press(key) });
  const said = draft
    ? draft.reminder ||
      (draft.keep
        ? (draft.refusals.bank ?? "Throw the rest, or bank.")
        : "Tap the dice that you want to keep.")
    : view.says;
  const prompt = sitting.beats.length ? view.reason && `“${view.reason}”` : view.prompt;
  const may = (then) =>
    draft ? !draft.refusals[then] : then === "throw" && view.mine && !sitting.beats.length;
  const labels = {
    bank: may("bank") ? `Bank ${commas(draft.total)}` : "Bank",
    throw: may("throw") ? `Throw ${draft?.left ?? view.left}` : "Throw",
  };
  return html`
    <div class="talk">
      <p class=${classes(draft?.reminder && "reminder")}>${said}</p>
      <p class="alert" role="alert">${sitting.alert}</p>
      ${!sitting.alert && prompt && html`<p class="prompt">${prompt}</p>`}
      <${Proof} game=${sitting.game} over=${false} />
      <div class="offers">
        ${draft?.offers.map(
          ({ key, name, points }) => html`
            <button class="chip" key=${key} ...${pressing(key)}>
              ${cap(ARROWS[key])}${name} <b>${commas(points)}</b>
            </button>
          `,
        )}
      </div>
    </div>
    <div class="actions">
      <button class="button" aria-disabled=${!may("bank")} ...${pressing("bank")}>
        ${labels.bank}${cap("Enter")}
      </button>
      <button
        class=${classes("button", !sitting.watching && "primary")}
        aria-disabled=${!may("throw") && !sitting.watching}
        ...${pressing("throw")}
      >
        ${sitting.watching ? "Skip" : labels.throw}${cap("↓")}
      </button>
    </div>
  `;
}

function Result({ sitting }) {
  const { view, company } = sitting.game;
  const [asked, setAsked] = useState(false);
  useEffect(
    () => void (asked && company.rematch && go(`/game/${company.rematch}`)),
    [asked, company?.rematch],
  );
  const rematch = { again: "Rematch", onAgain: () => sitting.send("rematch").then(() => setAsked(true)) };
  return html`
    <${Ending} game=${sitting.game} ...${company ? rematch : {}}>
      <h2 class="outcome">${view.banner}</h2>
      <p>${view.says} ${view.prompt}</p>
    <//>
  `;
}

export function Greed({ game: first, me, setMe }) {
  const sitting = useSitting(GreedSitting, first);
  const [open, setOpen] = useState("");
  const { game, view, draft } = sitting;
  const over = view.over && !sitting.beats.length;
  const close = () => setOpen("");
  usePresence(sitting);
  useKeys((key) => {
    const action = /^[1-6]$/.test(key)
      ? key
      : Object.keys(ALIASES).find((name) => ALIASES[name].includes(key));
    if (over || (key.length > 1 && !action)) return false;
    if (key === "?") setOpen("help");
    else if (action || sitting.watching) sitting.press(action ?? "");
    else sitting.refuse("That key does nothing here. Press ? for help.");
    return true;
  });

  const switchCoach = (name, on) =>
    saveCoach(name, on)
      .then(setMe)
      .then(() => sitting.look());
  const leave = () => sitting.ask("Leave? You forfeit unless you are soon back.", () => go("/"));
  const tools = html`
    ${!game.company && !over && html`<${Tool} icon="hint" label="Hint" onClick=${() => sitting.press("hint")} />`}
    <${Tool} icon="help" label="How to play" onClick=${() => setOpen("help")} />
    <${Tool} icon="more" label="This game" onClick=${() => setOpen("menu")} />
  `;
  const picking = draft && {
    draft,
    places: [...sitting.places].map(Number),
    onTap: (place) => sitting.press(`${place + 1}`),
  };
  return html`
    <${Screen}
      kind="play greed"
      title=${game.title}
      note=${noteOf(game) || `first to ${commas(view.target)}`}
      tools=${tools}
      onLeave=${game.company && !over ? leave : null}
    >
      <${Scores} view=${view} own=${game.own} />
      ${sitting.meter && html`<${Meter} ...${sitting.meter} />`}
      <p class="company" role="status">${game.company?.says}</p>
      ${
        over
          ? html`<${Result} sitting=${sitting} />`
          : html`
              <${Felt} view=${view} tumbling=${sitting.beats[0]?.tumbling} ...${picking} />
              <${Controls} sitting=${sitting} />
            `
      }
      ${over && html`<${Proof} game=${game} over />`}
      <${Asked} sitting=${sitting} />
      ${sitting.hint && html`<${Dialog} title="Hint" onClose=${() => sitting.closeHint()}><${Page} page=${sitting.hint} /><//>`}
      ${open === "help" && html`<${HelpDialog} topic=${game.rules} keys=${KEYS} onClose=${close} />`}
      ${
        open === "menu" &&
        html`
          <${GameMenu} sitting=${sitting} cost="It counts as a loss." onClose=${close}>
            ${!game.company && html`<${Coaches} switches=${me.switches} onChange=${switchCoach} />`}
          <//>
        `
      }
    <//>
  `;
}
