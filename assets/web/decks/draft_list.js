// The drafts that are not on show, and whether the browser keeps them.

import { $, h } from "../dom.js";
import { language, say } from "../words.js";
import { confirm } from "./confirm.js";
import { discard, draft, isUnfinished, on, storeTyped, switchTo, titleOf } from "./draft.js";
import { refill } from "./focus.js";
import { button, pressed } from "./page.js";
import { refresh } from "./reading.js";
import { allKept, draftsBesides, loadDraft } from "./storage.js";

function show() {
  const others = draftsBesides(draft.id);
  const stamps = others.map(({ id, stamp }) => [id, stamp]);
  refill($("#drafts"), () => others.map(item), $("#choose"), stamps);
  $("#drafts-panel").hidden = others.length === 0;
  $("#not-installed").hidden = !isUnfinished(draft);
  $("#not-kept").hidden = allKept();
}

function item(other) {
  const name = titleOf(other);
  const when = new Date(other.saved).toLocaleString(navigator.language.startsWith(language) ? undefined : language, { dateStyle: "medium", timeStyle: "short" });
  const about = h("span", {}, name, h("small", { class: "faint" }, when));
  return h("li", {}, about, button("go_on", name, () => resume(other)), button("discard", name, () => askToDiscard(other)));
}

async function resume(other) {
  switchTo(loadDraft(other.id) ?? other);
  const shown = refresh();
  if (!draft.editing) $(draft.document ? "#deck-title" : "#bring-title").focus();
  await shown;
}

async function askToDiscard(target) {
  if (!(await confirm(say("discard_sure", { name: titleOf(target) }), ["discard"]))) return;
  const wasOnShow = target === draft;
  discard(target);
  if (wasOnShow) $("#bring-title").focus();
}

export function start() {
  on("store", show);
  $("#discard").onclick = pressed(() => askToDiscard(draft));
  addEventListener("beforeunload", (event) => {
    storeTyped();
    if (!allKept()) event.preventDefault();
  });
}
