// Any game on the page. The game's folder draws its table, and its flow on the server decides.

import { classes, html, remembered, useEffect, useLayoutEffect, useState } from "../ui.js";
import { SITE } from "../place.js";
import { useBack, useKeys } from "../input.js";
import { apiPath, useLoaded } from "../server.js";
import { Screen, Tool } from "../parts/screen.js";
import { GAMES } from "../../games/catalogue.js";
import { Aside, Question } from "./dialogs.js";
import { Confetti } from "./effects.js";
import { framePath, Sitting } from "./sitting.js";

const LOOK_EVERY = 4000; // ms

/** The socket says when to look. A sleeping phone's can die in silence, so the page looks anyway, and that
 * shows the player to be present. If a look finds a move that the socket did not announce, it is replaced. */
function attend(sitting) {
  let socket;
  let [timer, nudges, wanted] = [0, 0, true];
  function connect() {
    socket?.close();
    socket = new WebSocket(location.origin.replace("http", "ws") + apiPath(`games/${sitting.frame.id}/socket`));
    socket.onmessage = () => ++nudges && sitting.look();
  }
  async function look() {
    const [number, heard] = [sitting.frame.view.number, nudges];
    const allowed = await sitting.look();
    if (!wanted || !allowed) return;
    if (socket.readyState === WebSocket.CLOSED || (number !== sitting.frame.view.number && heard === nudges)) connect();
    timer = setTimeout(look, LOOK_EVERY);
  }
  connect();
  timer = setTimeout(look, LOOK_EVERY);
  return () => {
    wanted = false;
    clearTimeout(timer);
    socket.close();
  };
}

function useSitting(first, game) {
  const [sitting] = useState(() => new Sitting(first, game.Hand));
  const [, redraw] = useState(null);
  useLayoutEffect(() => {
    const look = () => !document.hidden && !sitting.busy && sitting.look();
    const leave = first.in_company && attend(sitting);
    sitting.changed = () => redraw({});
    sitting.alert = remembered("session", "notice") ?? "";
    remembered("session", "notice", null);
    sitting.start();
    document.addEventListener("visibilitychange", look);
    return () => {
      document.removeEventListener("visibilitychange", look);
      sitting.stop();
      if (leave) leave();
    };
  }, []);
  return sitting;
}

const NotYours = ({ title, words, id }) => html`
  <${Screen} title=${title}>
    <p>${words}</p>
    ${!SITE && html`<a class="button primary" href="/account?sign-in&game=${id}">Sign in</a>`}
    <a class="button" href="/">To the games</a>
  <//>
`;

function Playing({ first }) {
  const game = GAMES[first.looks];
  const sitting = useSitting(first, game);
  const { frame, over } = sitting;
  const hint = !over && frame.actions.find(({ intent }) => intent.startsWith("hint"));
  const tool = (icon, label, intent) =>
    html`<${Tool} icon=${icon} label=${label} onClick=${() => sitting.press(intent)} />`;
  useEffect(() => {
    // Alone at a table, the only news is of a solve.
    const timer = frame.presence && !frame.in_company && setInterval(() => sitting.busy || sitting.look(), 1500);
    return () => clearInterval(timer);
  }, [Boolean(frame.presence)]);
  useBack(() => frame.asks.leave && !sitting.question && !sitting.aside && (sitting.press("leave"), true));
  useKeys((key) => !sitting.signedOut && sitting.key(key));
  if (sitting.signedOut) return html`<${NotYours} title="Signed out" words=${sitting.alert} id=${frame.id} />`;
  return html`
    <${Screen}
      kind=${classes("play", frame.looks, sitting.waiting && "waiting")}
      title=${frame.day ? "Daily board" : frame.real_dice ? "Score pad" : frame.title}
      note=${frame.real_dice ? frame.title : frame.standing}
      tools=${[hint && tool("hint", frame.real_dice ? "Advice" : "Hint", hint.intent), tool("help", "How to play", "help"), tool("more", "This game", "menu")]}
      onLeave=${() => sitting.press("leave")}
    >
      <p class="presence" role="status">${frame.presence}</p>
      <${game.Table} sitting=${sitting} />
      ${sitting.view.cheer && html`<${Confetti} key=${sitting.view.number} />`}
      <${Question} sitting=${sitting} />
      <${Aside} sitting=${sitting} Chart=${game.Chart} />
    <//>
  `;
}

export function Game({ part: id }) {
  const [path] = useState(() => framePath(id));
  const { data, error, signedOut } = useLoaded(path);
  const title = SITE ? "Not found" : "A private game";
  if (error) return html`<${NotYours} title=${signedOut ? "Signed out" : title} words=${error} id=${id} />`;
  return data ? html`<${Playing} first=${data} />` : null;
}
