// Inviting another person to Greed, and taking up an invitation.

import { html, useAction, useEffect, useState } from "../ui.js";
import { get, post, useLoaded } from "../server.js";
import { go } from "../router.js";
import { Field, Options, rulesOptions, submitting } from "../parts/forms.js";
import { Screen } from "../parts/screen.js";
import { Share } from "../parts/share.js";

const LOOK_EVERY = 1500; // ms

export function Invite({ me }) {
  const [rules, setRules] = useState("greed");
  const { error, run } = useAction();
  const invite = async () => go(`/join/${(await post("invitations", { rules })).code}`);
  const join = ({ code }) => go(`/join/${code.split("/").pop().replace(/\W/g, "") || "-"}`);
  return html`
    <${Screen} title="Play a person" note="Greed, live" error=${error}>
      <form class="stack" onSubmit=${submitting(() => run(invite))}>
        <${Options} legend="Rules" options=${rulesOptions(me)} value=${rules} onChange=${setRules} />
        <button class="button primary">Make an invitation</button>
      </form>
      <form class="inline" onSubmit=${submitting(join)}>
        <${Field}
          label="Or type a code that you were given"
          name="code"
          autocapitalize="characters"
          autocomplete="off"
          required
        />
        <button class="button">Join</button>
      </form>
    <//>
  `;
}

function Waiting({ code, link }) {
  const [error, setError] = useState("");
  useEffect(() => {
    let timer,
      wanted = true;
    async function look() {
      const { game } = await get(`invitations/${code}`);
      if (wanted && game) go(`/game/${game}`, { replace: true });
      else if (wanted) timer = setTimeout(watch, LOOK_EVERY);
    }
    const watch = () => look().catch((failure) => setError(failure.message));
    watch();
    return () => {
      wanted = false;
      clearTimeout(timer);
      post(`invitations/${code}/withdraw`).catch(() => {}); // it lapses anyway
    };
  }, []);
  return html`
    <p>Send this link, or give the code to someone on SSH or telnet.</p>
    <p class="code">${code}</p>
    <${Share} text=${link ?? `${location.origin}/join/${code}`} label="Share the link" />
    <p class=${error ? "alert" : "prompt"} role="status">
      ${error || "Stay on this page: the game starts as soon as they join."}
    </p>
  `;
}

export function Join({ part: code }) {
  const { data, error: missing } = useLoaded(`invitations/${code}`);
  const { error, run } = useAction();
  const join = async () =>
    go(`/game/${(await post(`invitations/${code}/join`, {}, true)).id}`, { replace: true });
  return html`
    <${Screen} kind="invitation" title="Invitation" note=${data?.title} error=${missing || error}>
      ${data?.own && html`<${Waiting} ...${data} />`}
      ${
        data?.own === false &&
        html`
          <p class="verdict"><bdi>${data.host}</bdi> invites you to a game of ${data.title}.</p>
          <button class="button primary" onClick=${() => run(join)}>Join the game</button>
        `
      }
    <//>
  `;
}
