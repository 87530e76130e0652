// Any game on the page. The game's folder draws its table, and its flow on the server decides.

import { classes, html, useLayoutEffect, useState } from "../ui.js";
import { sitAt, useChanges } from "../changes.js";
import { SITE } from "../place.js";
import { useBack, useKeys } from "../input.js";
import { takeHandedOver } from "../router.js";
import { useLoaded } from "../server.js";
import { Refused, Screen, Tool } from "../parts/screen.js";
import { GAMES } from "../../games/catalogue.js";
import { Aside, Question } from "./dialogs.js";
import { Confetti } from "./effects.js";
import { framePath, Sitting } from "./sitting.js";

function useSitting(first, game) {
  const [sitting] = useState(() => new Sitting(first, game.Hand));
  const [, redraw] = useState(null);
  useChanges((change) => sitting.hear(change));
  useLayoutEffect(() => {
    sitting.changed = () => redraw({});
    sitting.alert = takeHandedOver().notice ?? "";
    sitting.start();
    // Changes were not listened for while the first frame was on its way.
    if (first.presence && !first.in_company) sitting.look();
    return () => sitting.stop();
  }, []);
  // Someone who has been signed out would only be turned away from the table, over and over.
  const isAtTheTable = first.in_company && !sitting.signedOut;
  useLayoutEffect(() => (isAtTheTable ? sitAt(first.id) : undefined), [isAtTheTable]);
  return sitting;
}

const NotYours = ({ title, words, id }) => html`<${Refused} title=${title} words=${words} signIn=${!SITE && `/account/sign-in?game=${id}`} />`;

const LessonOver = () => html`
  <${Screen} title="That lesson is over">
    <p>Only your latest lesson is kept.</p>
    <a class="button primary" href="/practice">Choose another</a>
  <//>
`;

function Playing({ first }) {
  const game = GAMES[first.looks];
  const sitting = useSitting(first, game);
  const { frame, over } = sitting;
  const hint = !over && frame.actions.find(({ intent }) => intent.startsWith("hint"));
  const tool = (icon, label, intent) =>
    html`<${Tool} icon=${icon} label=${label} onClick=${() => sitting.press(intent)} />`;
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

export function Game({ id, place }) {
  const [path] = useState(() => framePath(id));
  const { data, error, signedOut } = useLoaded(path);
  if (error && !signedOut && place.address.includes("lesson=")) return html`<${LessonOver} />`;
  const title = SITE ? "Not found" : "A private game";
  if (error) return html`<${NotYours} title=${signedOut ? "Signed out" : title} words=${error} id=${id} />`;
  return data ? html`<${Playing} first=${data} />` : null;
}
