// Any game on the page. The game's folder draws its table, and its flow on the server decides.

import { classes, html, remembered, useLayoutEffect, useState } from "../ui.js";
import { useKeys } from "../input.js";
import { useLoaded } from "../server.js";
import { Screen, Tool } from "../parts/screen.js";
import { GAMES } from "../../games/catalogue.js";
import { Aside, Question } from "./dialogs.js";
import { framePath, Sitting } from "./sitting.js";

/** While this socket is open the player counts as present, and hears of the others' moves. */
function attend(sitting) {
  let socket, retry;
  function connect() {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/games/${sitting.frame.id}/socket`);
    socket.onmessage = () => sitting.look();
    socket.onclose = () => (retry = setTimeout(connect, 1500));
  }
  connect();
  return () => {
    clearTimeout(retry);
    socket.onclose = null;
    socket.close();
  };
}

function useSitting(first, game) {
  const [sitting] = useState(() => new Sitting(first, game.Hand));
  const [, redraw] = useState(null);
  useLayoutEffect(() => {
    const look = () => !document.hidden && !sitting.busy && sitting.look();
    const leave = first.live && attend(sitting);
    sitting.changed = () => redraw({});
    if (game.Chart && first.fresh && !remembered("local", "instructed")) {
      remembered("local", "instructed", "yes");
      sitting.aside = "help";
    }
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

function Playing({ first }) {
  const game = GAMES[first.kind];
  const sitting = useSitting(first, game);
  const { frame, over } = sitting;
  const hint = !over && frame.actions.find(({ label }) => label === "hint");
  const tool = (icon, label, intent) =>
    html`<${Tool} icon=${icon} label=${label} onClick=${() => sitting.press(intent)} />`;
  useKeys((key) => sitting.key(key));
  return html`
    <${Screen}
      kind=${classes("play", frame.kind, sitting.waiting && "waiting")}
      title=${frame.day ? "Daily board" : frame.title}
      note=${frame.standing}
      tools=${[hint && tool("hint", "Hint", hint.intent), tool("help", "How to play", "help"), tool("more", "This game", "menu")]}
      onLeave=${() => sitting.press("leave")}
    >
      <p class="presence" role="status">${frame.presence}</p>
      <${game.Table} sitting=${sitting} />
      <${Question} sitting=${sitting} />
      <${Aside} sitting=${sitting} Chart=${game.Chart} />
    <//>
  `;
}

export function Game({ part: id }) {
  const [path] = useState(() => framePath(id));
  const { data, error } = useLoaded(path);
  if (error) return html`<${Screen} title="No such game" error="${error} If it is yours, sign in first." />`;
  return data ? html`<${Playing} first=${data} />` : null;
}
