// The display's own pictures of what has been typed, and the faults that the handheld finds in it.

import { $, fillWhenChanged, h } from "../dom.js";
import { turns } from "../turns.js";
import { say } from "../words.js";
import { request } from "./api.js";
import { message } from "./draft.js";
import { showFaults } from "./fields.js";

const nextTurn = turns();
let faults = {};
/** Those for which a save was refused. They stay until the next key or save. */
let refused = {};
/** What the pictures were last asked for. */
let asked;

function figure(caption, sources, text) {
  const pictures = sources.map((src, place) => h("img", { src, class: "oled", alt: place ? "" : text || caption }));
  return pictures.length > 0 && h("figure", {}, h("figcaption", { class: "faint" }, caption), pictures);
}

/** Half a link is no link, so that fault waits until the field is left. */
export function tellFaults() {
  const { link, ...others } = faults;
  const isBeingTyped = document.activeElement === $("#link") && !$("#link-fault").textContent;
  showFaults({ ...(isBeingTyped ? others : faults), ...refused });
}

export function refuse(named) {
  refused = named;
  tellFaults();
}

/** Asks only if the answer could differ: in the simulator, a request keeps the lock open. */
export async function showPreview({ fields: { left, ...saved }, score_to_win, languages }) {
  const { fields, shown } = message();
  const question = JSON.stringify([fields, "left" in fields && [left, shown.left], shown.out_of, saved, score_to_win, languages]);
  if (question === asked) return;
  asked = question;
  const isLatest = nextTurn();
  try {
    const answer = await (await request("POST", "preview", JSON.stringify({ fields, shown }))).json();
    if (isLatest()) show(answer);
  } catch (error) {
    if (error.passing || error.status === 401) asked = null; // the next look tries again
    else throw error;
  }
}

function show(answer) {
  faults = answer.faults;
  tellFaults();
  for (const [language, each] of Object.entries(answer.pictures)) {
    fillWhenChanged($(`#preview-${language}`), each, () => [
      figure(say("before_a_game"), each.before, each.before_text),
      figure(say("after_a_game"), each.after, each.after_text),
    ]);
  }
}
