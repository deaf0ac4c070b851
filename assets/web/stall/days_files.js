// Downloading the days' exports, and the sign.

import { request, save } from "../decks/api.js"; // which waits for as long as a child process may take
import { notify, pressed } from "../decks/page.js";
import { $, fill, h } from "../dom.js";
import { say } from "../words.js";

const EXPORTS = [
  ["workbook", "report.xlsx"],
  ["figures_csv", "figures.csv"],
  ["winners_csv", "winners.csv"],
  ["tickets_csv", "tickets.csv"],
  ["believed_csv", "believed.csv"],
];

/** `which` gives a day's number, or else the word for all days, at the moment of the press. */
export function exportButtons(title, which) {
  const buttons = EXPORTS.map(([key, file]) => downloadButton(key, () => `days/${which()}/${file}`));
  return h("details", { class: "exports" }, h("summary", {}, title), h("p", { class: "buttons" }, buttons));
}

export function startSign() {
  const onPaper = (key, paper) => downloadButton(key, () => `sign.pdf?paper=${paper}`);
  fill(
    $("#sign"),
    h(
      "section",
      { class: "panel" },
      h("h2", {}, say("sign_heading")),
      h("p", {}, say("sign_about")),
      h("p", { class: "buttons" }, onPaper("sign_a4", "a4"), onPaper("sign_letter", "letter")),
    ),
  );
}

function downloadButton(key, path) {
  const button = h("button", { type: "button", onclick: pressed(download) }, say(key));
  async function download() {
    notify(say("making_file"));
    button.setAttribute("aria-disabled", true); // a disabled button would lose the focus
    try {
      await save(await request("GET", path()));
      notify(say("file_made"));
    } finally {
      button.removeAttribute("aria-disabled");
    }
  }
  return button;
}
