// Starts the page, and looks after the lock and the list of installed decks.

import { $, h } from "../dom.js";
import { exportDeck, tryDeck } from "./actions.js";
import { get, post, request, showLock } from "./api.js";
import { attempt, button, language, notify } from "./page.js";
import { print } from "./printer.js";
import * as source from "./source.js";
import * as workspace from "./workspace.js";

async function showInstalled() {
  const { names } = await get("decks");
  $("#installed").replaceChildren(...names.map(installedItem));
}

function installedItem(name) {
  const actions = {
    Open: () => openInstalled(name),
    Try: () => tryDeck({ name }),
    "Print…": () => print(name, { name }),
    Export: () => exportDeck({ name }, "xlsx"),
    Remove: () => remove(name),
  };
  if ($("#try").hidden) delete actions.Try;
  const buttons = Object.entries(actions).map(([text, action]) => button(text, name, action));
  return h("li", {}, h("span", {}, name), ...buttons);
}

async function openInstalled(name) {
  if (!workspace.mayReplace()) return;
  source.forget();
  workspace.open(await get(`deck?${new URLSearchParams({ name, lang: language() })}`), { name });
  $("#title").focus();
}

async function remove(name) {
  if (!confirm(`Remove “${name}” from the handheld?`)) return;
  await request("DELETE", `deck?${new URLSearchParams({ name })}`);
  notify(`“${name}” is removed.`);
  await showInstalled();
}

async function enter() {
  const { admitted, simulator, can_try: canTry } = await get("session");
  $("#to-handheld").hidden = !simulator;
  $("#try").hidden = !canTry;
  showLock(!admitted);
  if (admitted) await showInstalled();
}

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
if (navigator.language.startsWith("de")) $("#language").value = "de";
window.name = ""; // the link to the handheld must not replace this page and its unsaved work
source.start();
workspace.start(showInstalled);
attempt(enter)();
