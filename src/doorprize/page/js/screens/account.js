// Taking a name, signing in and out, and SSH keys.

import { html, useAction, useState } from "../ui.js";
import { post } from "../server.js";
import { go, query } from "../router.js";
import { Field, submitting } from "../parts/forms.js";
import { Screen } from "../parts/screen.js";

// A browser counts https and this machine's own address as secure, and nothing else.
const InTheClear = () =>
  !isSecureContext && html`<p class="alert">This page is not encrypted, so your password travels in the clear. Use one that guards nothing else.</p>`;

function Password(input) {
  const [shown, setShown] = useState(false);
  return html`<div class="inline">
    <${Field} ...${input} type=${shown ? "text" : "password"} autocapitalize="none" spellcheck=${false} required />
    <button class="button" type="button" onClick=${() => setShown(!shown)}>${shown ? "Hide" : "Show"}</button>
  </div>`;
}

function ChangePassword({ send }) {
  const [step, setStep] = useState("closed");
  const change = async (fields) => (await send("password", fields)) && setStep("done");
  if (step === "done") return html`<p role="status">Your password is changed. Other browsers are signed out.</p>`;
  if (step === "closed") return html`<button class="button" onClick=${() => setStep("open")}>Change password</button>`;
  return html`<form class="stack" onSubmit=${submitting(change)}>
    <${InTheClear} />
    <${Password} label="Present password" name="old" autocomplete="current-password" />
    <${Password} label="New password" name="password" autocomplete="new-password" />
    <button class="button">Change password</button>
  </form>`;
}

function Guest({ send }) {
  const [known, setKnown] = useState(() => new URLSearchParams(query()).has("sign-in"));
  const tab = (mine, label) =>
    html`<button type="button" aria-pressed=${known === mine} onClick=${() => setKnown(mine)}>
      ${label}
    </button>`;
  return html`
    <div class="tabs">${tab(false, "I am new")}${tab(true, "I have an account")}</div>
    <p>
      ${
        known
          ? "Games that you played here as a guest come with you, unranked."
          : "With a name you keep the games you have played, appear in the tables, and can sign in anywhere. There is no e-mail, so remember your password."
      }
    </p>
    <form class="stack" onSubmit=${submitting((fields) => send(known ? "sign-in" : "register", fields))}>
      <${InTheClear} />
      <${Field} label="Name" name="name" autocomplete="username" autocapitalize="none" required />
      <${Password} label="Password" name="password" autocomplete=${known ? "current-password" : "new-password"} />
      <button class="button primary">${known ? "Sign in" : "Take this name"}</button>
    </form>
  `;
}

const Member = ({ me, send }) => html`
  <p class="verdict" role="status">You are signed in as <bdi>${me.name}</bdi>.</p>
  <div class="pair">
    <button class="button" onClick=${() => send("sign-out")}>Sign out</button
    ><a class="button primary" href="/">Play</a>
  </div>
  <${ChangePassword} send=${send} />
  ${
    me.ssh > 0 &&
    html`
      <form class="stack page" key=${me.keys} onSubmit=${submitting((fields) => send("keys", fields))}>
        <h2>In a terminal</h2>
        <p>
          Your games are also at <code>ssh -p ${me.ssh} -l ${me.ssh_name} ${location.hostname}</code>. Keys tied
          to your account: ${me.keys}.
        </p>
        <${Field}
          label="SSH public key"
          name="key"
          placeholder="ssh-ed25519 AAAA…"
          autocapitalize="none"
          required
        />
        <div class="pair">
          <button class="button" type="button" disabled=${!me.keys} onClick=${() => send("keys")}>
            Forget my keys
          </button>
          <button class="button">Tie this key</button>
        </div>
      </form>
    `
  }
`;

export function Account({ me, setMe }) {
  const { error, run } = useAction();
  const send = (path, fields) =>
    run(async () => {
      const game = Number(new URLSearchParams(query()).get("game")); // from which the player came to sign in
      setMe(await post(path, fields));
      if (path === "sign-in" && game) go(`/game/${game}`, { replace: true });
    });
  return html`<${Screen} title="Account" error=${error}
    ><${me.guest ? Guest : Member} me=${me} send=${send}
  /><//>`;
}
