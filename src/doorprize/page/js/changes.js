// The player's one stream of "something has changed for you". A screen that hears of a change asks again for what it
// shows. From a server it comes on a socket; on a site, from the engine and from other tabs.
import { useLatest, useLayoutEffect } from "./ui.js";
import { apiPath, local } from "./server.js";

// A sleeping phone's socket can die in silence, so it is asked now and then whether it is alive.
const ASK_AT_A_TABLE = 3000; // ms
const ASK_ELSEWHERE = 20000;
const RECONNECT = 2000;
const ANYTHING = { game: 0, moves: 0, with_others: true, unknown: true }; // for when changes may have been missed

const listeners = new Set();
/** @type {WebSocket | undefined} */
let socket;
let timer = 0;
let answered = false;
let player;
let table = 0; // the ID of the game that the player is present at, if others move in it

const tell = (change) => [...listeners].forEach((listener) => listener(change));

const visibility = () => (document.hidden ? "hidden" : "visible");

/** The server sends no alerts to a player who is looking. It answers this, which also shows the socket to be alive. */
function sayIfHidden() {
  if (socket?.readyState === WebSocket.OPEN) socket.send(visibility());
}

function connect() {
  if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
  socket?.close();
  const atFirst = visibility();
  const query = table ? `${atFirst}&id=${table}` : atFirst;
  socket = new WebSocket(location.origin.replace("http", "ws") + apiPath(`changes?${query}`));
  answered = false;
  socket.onopen = () => {
    answered = true;
    if (visibility() !== atFirst) sayIfHidden();
    tell(ANYTHING);
  };
  socket.onmessage = ({ data }) => {
    answered = true;
    if (data) tell(JSON.parse(data));
  };
  socket.onclose = () => checkIn(RECONNECT);
  checkIn();
}

function checkIn(ms = table ? ASK_AT_A_TABLE : ASK_ELSEWHERE) {
  clearTimeout(timer);
  timer = setTimeout(check, ms);
}

/** Replace a socket that is closed or silent. The screens then ask again, so they keep up even if no socket ever gets
 * through, and their requests show the server that the player is still there. */
function check() {
  if (socket?.readyState !== WebSocket.OPEN || !answered) {
    connect();
    tell(ANYTHING);
    return;
  }
  answered = false;
  sayIfHidden();
  checkIn();
}

/** Follow this player's changes from now on. A guest who is not yet stored is null. */
export function followPlayer(id) {
  if (local || (id === player && socket)) return;
  player = id;
  connect();
}

/** Be present at a game in which others move. Returns what ends that. */
export function sitAt(game) {
  table = game;
  connect();
  return () => {
    table = 0;
    connect();
  };
}

/** @param {(change: any) => void} listener Returns what stops it. */
export function onChange(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** @param {(change: any) => void} listener */
export function useChanges(listener) {
  const latest = useLatest(listener);
  useLayoutEffect(() => onChange((change) => latest.current(change)), []);
}

local?.engine.addEventListener("games changed", () => tell(ANYTHING));
document.addEventListener("visibilitychange", () => {
  sayIfHidden();
  if (!document.hidden) tell(ANYTHING);
});
