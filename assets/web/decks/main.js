// Starts the page, and looks after the access code and the list of installed decks.

import { $, fill, h } from "../dom.js";
import { ENGLISH, languages, loadWords, say } from "../words.js";
import { exportDeck, tryDeck } from "./actions.js";
import { get, post, request, showLock } from "./api.js";
import { attempt, button, cardLanguage, notify } from "./page.js";
import { print } from "./printer.js";
import * as source from "./source.js";
import * as workspace from "./workspace.js";

async function showInstalled() {
  const { names } = await get("decks");
  $("#installed").replaceChildren(...names.map(installedItem));
}

function installedItem(name) {
  const actions = {
    open: () => openInstalled(name),
    try: () => tryDeck({ name }),
    print: () => print(name, { name }),
    export: () => exportDeck({ name }, "xlsx"),
    remove: () => remove(name),
  };
  if ($("#try").hidden) delete actions.try;
  const buttons = Object.entries(actions).map(([key, action]) => button(key, name, action));
  return h("li", {}, h("span", {}, name), ...buttons);
}

async function openInstalled(name) {
  if (!workspace.mayReplace()) return;
  source.forget();
  workspace.open(await get(`deck?${new URLSearchParams({ name, lang: cardLanguage() })}`), { name });
  $("#title").focus();
}

async function remove(name) {
  if (!confirm(say("remove_sure", { name }))) return;
  await request("DELETE", `deck?${new URLSearchParams({ name })}`);
  notify(say("is_removed", { name }));
  await showInstalled();
}

async function enter() {
  const { admitted, simulator, can_try: canTry } = await get("session");
  $("#to-handheld").hidden = !simulator;
  $("#try").hidden = !canTry;
  showLock(!admitted);
  if (admitted) await showInstalled();
}

// The cards start in the browser's language, whichever was chosen for the pages.
function listCardLanguages() {
  fill($("#language"), Object.entries(languages).map(([value, name]) => h("option", { value }, name)));
  const wanted = [history.state?.cardLanguage, navigator.language, navigator.language.split("-")[0]];
  $("#language").value = wanted.find((code) => code in languages) ?? ENGLISH;
  // For the Back button: the browser does not restore a menu that is filled this late.
  $("#language").addEventListener("change", () => history.replaceState({ cardLanguage: cardLanguage() }, ""));
}

await loadWords("deck_page");

$("#lock").onsubmit = async (event) => {
  event.preventDefault();
  try {
    await post("session", { code: $("#code").value });
    $("#lock-problem").textContent = "";
    await enter();
  } catch (error) {
    $("#lock-problem").textContent = error.message;
  }
  $("#code").value = "";
};
$("#write").onclick = attempt(async () => {
  if (!workspace.mayReplace()) return;
  source.forget();
  await workspace.openEmpty();
});
$("#print-builtin").onclick = () => print("four-of-eight", { builtin: true });
listCardLanguages();
window.name = ""; // the link to the handheld must not replace this page and its unsaved work
source.start();
workspace.start(showInstalled);
attempt(enter)();
