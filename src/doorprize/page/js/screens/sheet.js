// A game's whole score sheet, to share as a picture, to print, or to save for a spreadsheet.

import { download, html, useEffect, useState } from "../ui.js";
import { useLoaded } from "../server.js";
import { ScoreSheet } from "../parts/score_sheet.js";
import { Screen } from "../parts/screen.js";

const SHARPNESS = 2; // pixels for each of the picture's own, which suits a phone's screen

/** Paint the boxes and labels that the server has laid out. @returns {Promise<Blob | null>} */
function painted({ width, height, boxes, labels }) {
  const canvas = Object.assign(document.createElement("canvas"), { width: SHARPNESS * width, height: SHARPNESS * height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(SHARPNESS, SHARPNESS);
  for (const box of boxes) {
    pen.fillStyle = box.colour;
    pen.fillRect(box.x, box.y, box.width, box.height);
  }
  for (const label of labels) {
    pen.font = `${label.bold ? "bold " : ""}${label.size}px system-ui, sans-serif`;
    pen.fillStyle = label.colour;
    pen.textAlign = label.align;
    pen.fillText(label.text, label.x, label.y, label.align === "start" ? width - 2 * label.x : undefined);
  }
  return new Promise((done) => canvas.toBlob(done));
}

function WholeSheet({ kept }) {
  const [picture, setPicture] = useState(null);
  const [done, setDone] = useState("");
  // It is painted beforehand, since a phone opens its share sheet only straight after a tap.
  useEffect(() => {
    painted(kept.picture).then((blob) => setPicture(new File([blob ?? ""], `${kept.file_name}.png`, { type: "image/png" })));
  }, []);

  function save(name, contents) {
    download(name, contents);
    setDone(`Saved as ${name}`);
  }
  function share() {
    if (!navigator.canShare?.({ files: [picture] })) return save(picture.name, picture);
    navigator.share({ files: [picture] }).catch((failure) => failure.name !== "AbortError" && save(picture.name, picture));
  }
  return html`
    <div><h2><bdi>${kept.result}</bdi></h2><p class="prompt">${kept.about}</p></div>
    <${ScoreSheet} ...${kept.sheet} />
    <div class="form-foot">
      <p class="good" role="status">${done}</p>
      <div class="actions">
        <button class="button" onClick=${() => save(`${kept.file_name}.csv`, kept.csv)}>Save as CSV</button>
        <button class="button" onClick=${() => print()}>Print</button>
        <button class="button primary" disabled=${!picture} onClick=${share}>Share a picture</button>
      </div>
    </div>
  `;
}

export function SheetToKeep({ id }) {
  const { data, error } = useLoaded(`games/${id}/sheet-to-keep`);
  return html`
    <${Screen} kind="sheet-to-keep" title="Score sheet" back="/game/${id}" error=${error}>
      ${data && html`<${WholeSheet} kept=${data} />`}
    <//>
  `;
}
