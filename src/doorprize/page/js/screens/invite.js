// Inviting other people to a game, taking up an invitation, and following a link to watch.

import { html, useAction, useEffect } from "../ui.js";
import { post, useLoaded } from "../server.js";
import { go } from "../router.js";
import { Field, GuestName, Select, submitting, useRules } from "../parts/forms.js";
import { Screen } from "../parts/screen.js";
import { Link } from "../parts/share.js";

const LOOK_EVERY = 1500; // ms
const PACES = [[0, "Live"], [1, "1 day a turn"], [3, "3 days a turn"], [7, "7 days a turn"], [14, "14 days a turn"]];
const RACE = ["concentration-race", "The race", "Concentration for two."];
const upTo = (least, most) => Array.from({ length: most - least + 1 }, (_, n) => [least + n, least + n]);

export function Invite({ me, part }) {
  const [rules, ruling] = useRules(me, [RACE], part && RACE[0]);
  const { error, run } = useAction();
  const racing = rules === RACE[0];
  async function invite({ name, days, people, computers }) {
    const wishes = racing ? { game: rules, name, days } : { rules, name, days, people, opponents: Array(+computers).fill("classic") };
    go(`/join/${(await post("invitations", wishes)).code}`);
  }
  function join({ code }) {
    const letters = code.replace(/\/\s*$/, "").split("/").pop().replace(/\W/g, "") || "-";
    go(`/${letters.length > 12 ? "watch" : "join"}/${letters}`);
  }
  return html`
    <${Screen} title="Play people" note="Each on their own device" error=${error}>
      <form class="stack" onSubmit=${submitting((fields) => run(() => invite(fields)))}>
        <${GuestName} me=${me} />
        <div class="fields">
          <${Select} label="Others" name="people" disabled=${racing} options=${upTo(1, 7)} />
          <${Select} label="Computers" name="computers" disabled=${racing} options=${upTo(0, 6)} />
          <${Select} label="Pace" name="days" options=${PACES} />
        </div>
        ${ruling}
        <button class="button primary">Make an invitation</button>
      </form>
      <form class="inline" onSubmit=${submitting(join)}>
        <${Field} label="Or type a code that you were given" name="code" autocapitalize="characters" autocomplete="off" required />
        <button class="button">Join</button>
      </form>
    <//>
  `;
}

export function Join({ part: code, me }) {
  const { data, error: gone, reload } = useLoaded(`invitations/${code}`, LOOK_EVERY);
  const { error, run } = useAction();
  const send = (what, fields = {}) => run(() => post(`invitations/${code}/${what}`, fields, true).then(reload));
  const leave = () => run(() => post(`invitations/${code}/withdraw`).then(() => go("/", { replace: true })));
  useEffect(() => void (data?.game && go(`/game/${data.game}`, { replace: true })), [data?.game]);

  const joined = () => html`
    <p role="status">In: ${data.ready.join(", ")}. Waiting for ${data.awaited}.</p>
    <p class="prompt">${data.live ? "You may look round the site: you will be called when the game begins." : "You may leave. Home will list the game."}</p>
    ${data.open && html`<${Link} link=${data.link} path="join/${data.code}" code=${data.code} />`}
    <div class="actions">
      <button class="button" onClick=${leave}>${data.own ? "Cancel" : "Withdraw"}</button>
      ${data.may_start && html`<button class="button primary" onClick=${() => send("start")}>Start now</button>`}
    </div>
  `;
  const asked = () => html`
    <p class="verdict"><bdi>${data.host}</bdi> invites you to ${data.terms}.</p>
    ${data.rules && html`<p>The rules: ${data.rules}</p>`}
    <form class="stack" onSubmit=${submitting((fields) => send("join", fields))}>
      ${!data.asked && html`<${GuestName} me=${me} />`}
      <button class="button primary">Join the game</button>
      ${data.asked && html`<button class="button" type="button" onClick=${leave}>Decline</button>`}
    </form>
  `;
  return html`
    <${Screen} kind="invitation" title="Invitation" note=${data?.terms} error=${gone || error}>
      ${data && !data.game && (data.joined ? joined() : asked())}
      ${gone && html`<div class="pair"><a class="button" href="/invite">Type a code</a><a class="button" href="/">To the games</a></div>`}
    <//>
  `;
}

export function Watch({ part: code }) {
  const { data, error } = useLoaded(`watch/${code}`);
  useEffect(() => void (data && go(`/game/${data.id}?link=${code}`, { replace: true })), [data]);
  return error ? html`<${Screen} title="Not found" error=${error} />` : null;
}
