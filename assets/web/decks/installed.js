// The list of installed decks.

import { $, h } from "../dom.js";
import { say } from "../words.js";
import { exportDeck, tryDeck } from "./actions.js";
import { get, post, request } from "./api.js";
import { confirm } from "./confirm.js";
import { newDraft, switchTo } from "./draft.js";
import { refill } from "./focus.js";
import { cardLanguage } from "./language.js";
import { button, notify, pressed } from "./page.js";
import { print } from "./printer.js";
import { openInstalled } from "./source.js";
import { recall, remember } from "./storage.js";
import { showDeck } from "./workspace.js";

let removed = recall("removed"); // the last deck that this tab removed or replaced

export async function showInstalled() {
  const { names } = await get("decks");
  refill($("#installed"), () => names.map(item), $("#installed-title"), [names, $("#try").hidden]);
  return names;
}

function item(name) {
  const actions = {
    open: () => openInstalled(name),
    try: () => tryDeck({ name }),
    print: () => print(name, { name }),
    export: () => exportDeck({ name }, "xlsx"),
    remove: () => remove(name),
  };
  if ($("#try").hidden) delete actions.try;
  const buttons = Object.entries(actions).map(([key, action]) => button(key, name, () => unlessGone(name, action)));
  return h("li", {}, h("span", {}, name), ...buttons);
}

// Another tab may have removed the deck since this one listed it.
async function unlessGone(name, action) {
  try {
    await action();
  } catch (error) {
    if (error.status !== 422 || (await showInstalled()).includes(name)) throw error;
    notify(say("is_gone", { name }));
  }
}

async function remove(name) {
  if (!(await confirm(say("remove_sure", { name }), ["remove"]))) return;
  const { document } = await (await request("DELETE", `deck?${new URLSearchParams({ name })}`)).json();
  offerUndo(document && { name, document });
  notify(say("is_removed", { name }));
  await showInstalled();
}

export function offerUndo(deck) {
  removed = deck;
  remember("removed", deck);
  $("#put-back").parentElement.hidden = !deck;
  $("#removed").textContent = deck ? say(deck.replaced ? "is_replaced" : "is_removed", deck) : "";
}

async function putBack() {
  const { name, document } = removed;
  try {
    await post("deck", { document, origin: {} });
    notify(say("is_back", { name }));
    $("#installed-title").focus();
  } catch (error) {
    if (!error.conflict) throw error;
    switchTo(newDraft({ document }));
    showDeck();
    notify(say("back_as_draft", { problem: error.message }));
    $("#title").focus();
  }
  offerUndo(null);
  await showInstalled();
}

export function start() {
  offerUndo(removed);
  $("#put-back").onclick = pressed(putBack);
  $("#print-builtin").onclick = pressed(() => print("four-of-eight", { builtin: true, lang: cardLanguage() }));
}
