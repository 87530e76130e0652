// Taking a name, signing in and out, and SSH keys.

import { html, useAction, useState } from "../ui.js";
import { post } from "../server.js";
import { Field, submitting } from "../parts/forms.js";
import { Screen } from "../parts/screen.js";

function Guest({ send }) {
  const [known, setKnown] = useState(false);
  const tab = (mine, label) =>
    html`<button type="button" aria-pressed=${known === mine} onClick=${() => setKnown(mine)}>
      ${label}
    </button>`;
  return html`
    <div class="tabs">${tab(false, "I am new")}${tab(true, "I have an account")}</div>
    <p>
      ${
        known
          ? "Games that you played here as a guest stay behind."
          : "With a name you keep the games you have played, appear in the tables, and can sign in anywhere. There is no e-mail, so remember your password."
      }
    </p>
    <form class="stack" onSubmit=${submitting((fields) => send(known ? "sign-in" : "register", fields))}>
      <${Field} label="Name" name="name" autocomplete="username" autocapitalize="none" required />
      <${Field}
        label="Password"
        name="password"
        type="password"
        autocomplete=${known ? "current-password" : "new-password"}
        required
      />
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
  ${
    me.ssh > 0 &&
    html`
      <form class="stack page" key=${me.keys} onSubmit=${submitting((fields) => send("keys", fields))}>
        <h2>In a terminal</h2>
        <p>
          Your games are also at <code>ssh -p ${me.ssh} -l "${me.name}" ${location.hostname}</code>. Keys tied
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
  const send = (path, fields) => run(() => post(path, fields).then(setMe));
  return html`<${Screen} title="Account" error=${error}
    ><${me.guest ? Guest : Member} me=${me} send=${send}
  /><//>`;
}
