// Starts the page, and lets the teacher in: at first, and again when a session has run out.

import { $, fillWhenChanged, h } from "../dom.js";
import { admits, showLock, startLock } from "../lock.js";
import "../presses.js";
import { loadWords, say } from "../words.js";
import { exportDeck, tryDeck } from "./actions.js";
import { get, retryLater } from "./api.js";
import { draft, on, recheck, restore, titleOf } from "./draft.js";
import * as draftList from "./draft_list.js";
import * as entries from "./entries.js";
import * as growing from "./growing.js";
import * as installed from "./installed.js";
import { followInstalled, install } from "./installing.js";
import * as language from "./language.js";
import { attempt, isLocked, notify, pressed } from "./page.js";
import { print, showPrinter } from "./printer.js";
import { currentDeck, refresh } from "./reading.js";
import * as source from "./source.js";
import * as workspace from "./workspace.js";

function showDraft() {
  source.showSource();
  workspace.clearDeck();
  entries.showEditing();
}

/** The simulator has one for each of its handhelds, and a host has none. */
function linkToStalls(paths) {
  const label = (place) => (paths.length > 1 ? say("stall_of", { number: place + 1 }) : say("stall"));
  fillWhenChanged($("#to-stalls"), paths, () => paths.map((href, place) => h("a", { href }, label(place))));
  $("#to-stalls").hidden = !paths.length;
}

async function enter() {
  const session = await get("session");
  linkToStalls(session.stall_pages);
  $("#to-handheld").hidden = !session.simulator;
  $("#to-wifi").hidden = !session.wifi_page;
  $("#try").hidden = !session.can_try;
  if (!admits(session)) return;
  if (!isLocked()) return installed.showInstalled();
  const wasAsked = !$("#lock").hidden || !$("#logged-out").hidden;
  showLock(null);
  if (wasAsked) $("#bring-title").focus();
  showDraft();
  showPrinter();
  return Promise.all([installed.showInstalled(), refresh(), followInstalled()]);
}

async function enterWhenReachable() {
  try {
    await enter();
    if ($("#notice").classList.contains("failed")) notify("");
  } catch (error) {
    retryLater(error, () => true, enterWhenReachable);
    throw error;
  }
}

function startDeckButtons() {
  const withDeck = (action) => pressed(async () => action({ document: await currentDeck() }));
  $("#install").onclick = pressed(() => install().then(installed.showInstalled));
  $("#try").onclick = withDeck(tryDeck);
  $("#print").onclick = pressed(() => print(titleOf(draft), null));
  $("#export-xlsx").onclick = withDeck((deck) => exportDeck(deck, "xlsx"));
  $("#export-toml").onclick = withDeck((deck) => exportDeck(deck, "toml"));
}

await loadWords("deck_page");

window.name = ""; // the link to the handheld must not replace this page
startDeckButtons();
for (const part of [language, growing, source, workspace, installed, draftList]) part.start();
entries.start(workspace.showDeck);
on("switch", showDraft);
restore();
source.showSource();
startLock(enterWhenReachable);
$("#logged-in").onclick = pressed(enter);
// Meanwhile another tab may have logged in, installed a deck, or discarded this tab's draft.
addEventListener("focus", () => {
  recheck();
  enter().catch(() => {}); // nothing was asked for, so no failure is shown
});
attempt(enterWhenReachable)();
