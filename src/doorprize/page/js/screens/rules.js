// The editor of house rules. Its address holds the rules, so that is also the link to share.
import { html, remembered, useEffect, useRef, useState } from "../ui.js";
import { get, post } from "../server.js";
import { go, query, setQuery } from "../router.js";
import { Field, rulesOptions, Select, submitting } from "../parts/forms.js";
import { Alert, Dialog, Screen } from "../parts/screen.js";
import { Link } from "../parts/share.js";

const base64 = (bytes) => btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
const LARGEST = 65537; // bytes, which is enough to be told of the limit

function Rule({ rule: { key, label, value, choices, numeric, example }, fault, onChange }) {
  const change = (event) => onChange(key, event.target.value);
  const control = Object.keys(choices).length
    ? html`<${Select} label=${label} options=${Object.entries(choices)} value=${value} onChange=${change} />`
    : html`<${Field} key=${value} label=${label} defaultValue=${value} inputmode=${numeric ? "numeric" : "text"} autocapitalize="none" onChange=${change} />`;
  return html`<div class="rule">${control}<small aria-live="polite">${example}</small>${fault && html`<${Alert}>${fault}<//>`}</div>`;
}

export function Rules({ me, setMe }) {
  const [sheet, setSheet] = useState(null);
  const [faults, setFaults] = useState({});
  const [sharing, setSharing] = useState(false);
  const [onward] = useState(() => remembered("session", "ruling for"));
  const was = useRef(""); // the name of the kept rules that these began as
  const latest = useRef(Promise.resolve(query().includes("=") ? query() : new URLSearchParams(`n=${query()}`).get("n") || "greed"));
  if (sheet?.name) was.current = sheet.name;
  /** Each waits for the one before, so that none is lost. It resolves to whether it worked. */
  function send(path, fields, about = "") {
    const before = latest.current;
    const answer = before.then((rules) => post(path, { rules, ...fields }, true));
    latest.current = answer.then(({ link }) => link, () => before);
    return answer.then(
      (made) => (setSheet(made), setQuery(made.link), setFaults(about ? ({ [about]: _, ...rest }) => rest : {}), true),
      ({ message }) => void setFaults((others) => ({ ...others, [about]: message })),
    );
  }
  useEffect(() => {
    remembered("session", "ruling for", null);
    send("rules", {});
  }, []);
  const keep = (path, name) => send(path, { name, was: was.current }, "name").then((done) => done && get("me").then(setMe));
  const open = async ({ target }) => {
    await send("rules/read", { file: base64(await target.files[0].slice(0, LARGEST).arrayBuffer()) });
    target.value = "";
  };
  async function play() {
    remembered("session", "rules", await latest.current);
    await new Promise((drawn) => setTimeout(drawn)); // a fault that was just mended has yet to leave the page
    const fault = document.querySelector(".rule .alert");
    if (!fault) return go(onward ?? "/greed");
    fault.closest("details")?.setAttribute("open", "");
    fault.scrollIntoView({ block: "center" });
  }
  const group = ([name, rules], place) => html`<details open=${!place}>
    <summary>${name}</summary>
    ${rules.some(({ numeric }) => !numeric) && html`<small>${rules.find(({ numeric }) => !numeric).how}</small>`}
    ${rules.map((rule) => html`<${Rule} key=${rule.key} rule=${rule} fault=${faults[rule.key]} onChange=${(key, value) => send("rules", { key, value }, key)} />`)}
  </details>`;
  return html`
    <${Screen} title="House rules" note=${sheet?.name} error=${faults[""]}>
      <${Select} label="Start from" options=${[["", "Choose…"], ...rulesOptions(me)]} value="" onChange=${({ target }) => ((was.current = ""), send("rules", { rules: target.value }))} />
      ${sheet && html`
        <p class="verdict" role="status">${sheet.summary}</p>
        ${Object.entries(sheet.groups).map(group)}
        <form class="inline" onSubmit=${submitting((fields) => send("rules", fields, "throw"))}>
          <${Field} label="Try a throw" name="throw" inputmode="numeric" placeholder="124445" required />
          <button class="button">Score it</button>
        </form>
        <p role="status">${faults.throw ?? sheet.tried}</p>
        <form class="inline" onSubmit=${submitting(({ name }) => keep("rules/keep", name))}>
          <${Field} label="Keep them under a name" name="name" maxlength="16" defaultValue=${sheet.name} required />
          <button class="button">Keep</button>
        </form>
        <p role="status">${faults.name ?? (sheet.name && html`Kept as <bdi>${sheet.name}</bdi>, to choose in any new game.`)}</p>
        ${sheet.name && html`<button class="button" onClick=${() => keep("rules/forget", sheet.name)}>Forget them</button>`}
        <div class="pair">
          <label class="button">Open a file<input class="unseen" type="file" onChange=${open} /></label>
          <a class="button" download="rules.toml" href="data:application/toml,${encodeURIComponent(sheet.toml)}">Save a file</a>
        </div>
        <div class="actions">
          <button class="button" onClick=${() => setSharing(true)}>Share</button>
          <button class="button primary" onClick=${play}>${onward ? "Use these" : "Play"}</button>
        </div>
        ${sharing && html`<${Dialog} title="Share these rules" onClose=${() => setSharing(false)}><${Link} path="rules?${sheet.link}" /><//>`}
      `}
    <//>
  `;
}
