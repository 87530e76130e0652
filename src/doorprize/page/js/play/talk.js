// What the players say to each other: one line above the table, which opens out for a reply. It is never over the dice.
import { classes, html, remembered, useEffect, useLayoutEffect, useRef, useState } from "../ui.js";
import { settle, useBack, useKeys } from "../input.js";
import { get, post } from "../server.js";
import { Icon } from "../parts/icon.js";
import { sound } from "./effects.js";

export const TALK_KEY = "/";
const ERROR_STAYS = 8000; // ms

const Line = ({ message }) => html`<b><bdi>${message.is_own ? "You" : message.name}</bdi>:</b> <bdi>${message.text}</bdi>`;

/** The game's messages, kept up to date, and how many of them have come since the player last opened them. */
function useMessages(game, { latest, muted }) {
  const [messages, setMessages] = useState([]);
  const [unseen, setUnseen] = useState(0);
  const known = useRef(null); // the number of the last message that has been fetched

  function accept({ messages, unread }) {
    const last = messages.at(-1)?.number ?? 0;
    if (last < known.current) return; // A later answer has overtaken it.
    const isTheFirstAnswer = known.current === null;
    const isNew = (message) => !message.is_own && message.number > known.current;
    const fresh = isTheFirstAnswer ? unread : messages.filter(isNew).length;
    if (fresh && !isTheFirstAnswer) sound("open");
    known.current = last;
    setMessages(messages);
    setUnseen((before) => before + fresh);
  }
  useEffect(() => {
    if (!latest) known.current = 0;
    else if (!muted) get(`games/${game}/messages`).then(accept, () => {}); // The game itself says if the server is away.
  }, [latest, muted]);
  return { messages, unseen, accept, markSeen: () => setUnseen(0) };
}

function Log({ messages }) {
  const log = useRef(null);
  useLayoutEffect(() => void (log.current.scrollTop = log.current.scrollHeight), [messages]);
  return html`<div class="chat-log" role="log" aria-label="Messages" tabindex="0" ref=${log}>
    ${messages.map((message) => html`<p key=${message.number}><${Line} message=${message} /></p>`)}
  </div>`;
}

function Reply({ game, talk, takesTheFocus, onSent, onClose }) {
  const draftKey = `draft ${game}`;
  const [draft, setDraft] = useState(() => remembered("session", draftKey) ?? "");
  const [error, setError] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setError(""), ERROR_STAYS);
    return () => clearTimeout(timer);
  }, [error]);
  const field = useRef(null);
  useLayoutEffect(() => void (takesTheFocus && field.current.focus()), []);

  function type(text) {
    setError("");
    setDraft(text);
    remembered("session", draftKey, text || null);
  }
  async function send(text) {
    try {
      const answer = await post(`games/${game}/say`, { text });
      const wasTyped = text === draft;
      if (wasTyped) type("");
      onSent(answer);
      // Someone who has typed one message may type another, and its letters must not be taken as moves.
      if (!wasTyped) onClose();
    } catch (failure) {
      setError(/** @type {Error} */ (failure).message);
    }
  }
  function submit(event) {
    event.preventDefault();
    if (draft.trim()) send(draft);
    else onClose();
  }
  return html`
    <div class="chat-remarks">
      ${talk.remarks.map((remark) => html`<button type="button" class="button" onClick=${() => send(remark)}>${remark}</button>`)}
    </div>
    <form onSubmit=${submit}>
      <span class="field"><input
        ref=${field}
        aria-label="Your message"
        placeholder="Your message"
        enterkeyhint="send"
        autocomplete="off"
        maxlength=${talk.longest}
        value=${draft}
        onInput=${({ target }) => type(target.value)}
        onKeyDown=${({ key }) => key === "Escape" && onClose()}
      /></span>
      <button class="button">Send</button>
    </form>
    ${error && html`<p class="alert" role="alert">${error}</p>`}
  `;
}

function Opened({ onClose, children }) {
  useBack(() => {
    onClose();
    return true;
  });
  return children;
}

export function Talk({ frame: { id, talk } }) {
  const { messages, unseen, accept, markSeen } = useMessages(id, talk);
  const [openedBy, setOpenedBy] = useState("");
  function toggle(by) {
    markSeen();
    settle();
    setOpenedBy(by);
  }
  const close = () => toggle("");
  useKeys((key) => {
    if (key !== TALK_KEY || talk.muted) return false;
    toggle("key");
    return true;
  });
  if (talk.muted) return html`<a class="chat-line" href=${`/messages/${id}`}><${Icon} name="talk" /><span>Messages are muted</span></a>`;

  const last = messages.at(-1);
  const whileClosed = last ? html`<${Line} message=${last} />` : "Say something";
  return html`<section class=${classes("chat", openedBy && "open")}>
    <button type="button" class=${classes("chat-line", unseen > 0 && "new")} aria-expanded=${Boolean(openedBy)} onClick=${() => toggle(openedBy ? "" : "tap")}>
      <${Icon} name="talk" />
      <span aria-live="polite">${openedBy ? "Messages" : whileClosed}</span>
      ${openedBy ? html`<${Icon} name="close" />` : unseen > 1 && html`<small>${unseen} new</small>`}
    </button>
    ${openedBy && html`<${Opened} onClose=${close}>
      ${last && html`<${Log} messages=${messages} />`}
      <${Reply} key=${openedBy} game=${id} talk=${talk} takesTheFocus=${openedBy === "key"} onSent=${accept} onClose=${close} />
    <//>`}
  </section>`;
}
