// A press that is on its way to the server. A score pad's is kept on the device until it has been answered, since
// nobody can throw those dice again.

import { remembered } from "../ui.js";
import { deviceKey } from "../place.js";
import { connection } from "../server.js";

const keyOf = (frame) => deviceKey(`unsent ${frame.id}`);

/** The press that was still unanswered when this game was last open here, if there is one. */
export const unsentPress = (frame) => JSON.parse(remembered("local", keyOf(frame)) ?? "null");

export function noteUnsent(frame, press) {
  const isKept = frame.real_dice && remembered("local", keyOf(frame), JSON.stringify(press));
  connection.unsent = isKept ? "Your last entry is kept on this device." : "Your last move is not sent yet.";
}

export function noteAnswered(frame) {
  remembered("local", keyOf(frame), null);
  connection.unsent = "";
}
