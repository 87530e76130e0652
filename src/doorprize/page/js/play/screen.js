// Any game on the page. The game's own folder draws its table, and its flow on the server decides what a press does.
import { classes, html, useFetched, useLayoutEffect, useRedraw, useState } from "../ui.js";
import { sitAt, useChanges } from "../changes.js";
import { SITE } from "../place.js";
import { useBack, useKeys } from "../input.js";
import { takeHandedOver } from "../router.js";
import { useLoaded } from "../server.js";
import { Refused, Screen, Tool } from "../parts/screen.js";
import { GAMES } from "../../games/catalogue.js";
import { Aside, hintLabel } from "./asides.js";
import { useAwake } from "./awake.js";
import { Confetti } from "./effects.js";
import { Question } from "./question.js";
import { framePath, Sitting } from "./sitting.js";
import { Talk, TALK_KEY } from "./talk.js";

function useSitting(firstFrame, game) {
  const [sitting] = useState(() => new Sitting(firstFrame, game.Hand));
  const redraw = useRedraw();
  useChanges((change) => sitting.hear(change));
  useLayoutEffect(() => {
    sitting.changed = redraw;
    sitting.notice = takeHandedOver().notice ?? "";
    sitting.alert = sitting.notice;
    sitting.start();
    // Changes were not listened for while the first frame was on its way.
    if (firstFrame.presence && !firstFrame.in_company) sitting.look();
    return () => sitting.stop();
  }, []);
  // Someone who has been signed out would only be turned away from the table, over and over.
  const isAtTheTable = firstFrame.in_company && !sitting.signedOut;
  useLayoutEffect(() => (isAtTheTable ? sitAt(firstFrame.id) : undefined), [isAtTheTable]);
  return sitting;
}

/** Where leaving has a cost, the browser's Back asks first. */
function useAskingBeforeBack(sitting) {
  useBack(() => {
    if (!sitting.frame.asks.leave || sitting.question || sitting.aside) return false;
    sitting.press("leave");
    return true;
  });
}

function NotYours({ title, words, id }) {
  const signIn = SITE ? null : `/account/sign-in?game=${id}`;
  return html`<${Refused} title=${title} words=${words} signIn=${signIn} />`;
}

const LessonOver = () => html`
  <${Screen} title="That lesson is over">
    <p>Only your latest lesson is kept.</p>
    <a class="button primary" href="/practice">Choose another</a>
  <//>
`;

function heading(frame) {
  if (frame.real_dice) return { title: "Score pad", note: frame.seated ? frame.title : "You are following it" };
  return { title: frame.daily_title ?? frame.title, note: frame.standing };
}

function Tools({ sitting }) {
  const { frame, over, held } = sitting;
  const hint = over ? null : frame.actions.find(({ intent }) => intent.startsWith("hint"));
  // A phone has room for three tools. While there is a hint among them, the sheet is in the menu.
  const hasASheet = !hint && frame.asks.menu.choices.some(({ intent }) => intent === "sheet");
  const press = (intent) => () => sitting.press(intent);
  return html`
    ${hint && html`<${Tool} icon="hint" label=${hintLabel(frame)} disabled=${held} onClick=${press(hint.intent)} />`}
    ${hasASheet && html`<${Tool} icon="pad" label="Score sheet" onClick=${press("sheet")} />`}
    <${Tool} icon="help" label="How to play" onClick=${press("help")} />
    <${Tool} icon="more" label="This game" onClick=${press("menu")} />
  `;
}

/** What draws a game. A score pad's part is fetched only when it is wanted, and until then there is nothing. */
function useGame(frame) {
  const game = GAMES[frame?.looks];
  const pad = useFetched(frame?.real_dice ? game.fetchPad : null);
  return { game: frame?.real_dice ? pad.module : game, unfetched: pad.error };
}

function Playing({ firstFrame, game }) {
  const sitting = useSitting(firstFrame, game);
  const { frame } = sitting;
  useAskingBeforeBack(sitting);
  useAwake(frame.live && !frame.view.over);
  useKeys((key) => {
    const opensTheTalk = frame.talk && key === TALK_KEY;
    return !sitting.signedOut && !opensTheTalk && sitting.key(key);
  });
  const { cheer, number, over } = sitting.view;
  const isWorthACheer = cheer && (over || sitting.beats.length > 0 || number !== firstFrame.view.number);
  const isOnlyNews = sitting.notice && sitting.alert === sitting.notice;
  if (sitting.signedOut) return html`<${NotYours} title="Signed out" words=${sitting.alert} id=${frame.id} />`;
  return html`
    <${Screen}
      kind=${classes("play", frame.looks, frame.real_dice && "score-pad", sitting.waiting && "waiting", isOnlyNews && "only-news")}
      ...${heading(frame)}
      tools=${html`<${Tools} sitting=${sitting} />`}
      onLeave=${() => sitting.press("leave")}
    >
      ${frame.talk && html`<${Talk} frame=${frame} />`}
      <p class="presence" role="status">${frame.presence}</p>
      <${game.Table} sitting=${sitting} />
      ${isWorthACheer && html`<${Confetti} key=${sitting.view.number} />`}
      <${Question} sitting=${sitting} />
      <${Aside} sitting=${sitting} Chart=${game.Chart} />
    <//>
  `;
}

export function Game({ id, place }) {
  const [path] = useState(() => framePath(id));
  const { data, error, signedOut } = useLoaded(path);
  const { game, unfetched } = useGame(data);
  if (game) return html`<${Playing} firstFrame=${data} game=${game} />`;
  if (unfetched) return html`<${Screen} title="Score pad" error=${unfetched} />`;
  if (!error) return null;
  if (signedOut) return html`<${NotYours} title="Signed out" words=${error} id=${id} />`;
  if (place.address.includes("lesson=")) return html`<${LessonOver} />`;
  return html`<${NotYours} title=${SITE ? "Sorry" : "A private game"} words=${error} id=${id} />`;
}
