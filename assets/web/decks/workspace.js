// The deck being worked on: its cards, what was left out, and its rows.

import { $, h } from "../dom.js";
import { say } from "../words.js";
import { exportDeck, handheldLink, tryDeck } from "./actions.js";
import { post } from "./api.js";
import { edit } from "./editor.js";
import { afterTyping, attempt, button, notify, pictures, turns } from "./page.js";
import { print } from "./printer.js";

const ROWS_AT_ONCE = 200;
const nextTurn = turns();
let deck = null; // in the deck file's own structure
let installedAs = "";
let edited = false;
let chosenTitle = "";

const listName = () => ["pairs", "members"].find((name) => deck[name]?.length);
const caption = (entry) => (Array.isArray(entry) ? entry.slice(0, 2).filter(Boolean).join(" · ") : entry.text || say("no_question"));

export const isEdited = () => edited;

export function mayReplace() {
  if (edited && !confirm(say("discard_sure", { name: deck.title }))) return false;
  edited = false;
  return true;
}

export function open(answer, { name = "", keepTitle = false } = {}) {
  nextTurn();
  if (!keepTitle) chosenTitle = "";
  deck = { ...answer.document, title: chosenTitle || answer.document.title };
  installedAs = name;
  edited = false;
  $("#title").value = deck.title;
  $("#ask").value = deck.ask ?? "";
  $("#find").value = "";
  $("#deck").hidden = false;
  show(answer.review);
}

export function close() {
  nextTurn();
  deck = null;
  $("#deck").hidden = true;
}

export async function openEmpty() {
  const empty = { format: 1, title: say("new_deck") };
  open({ document: empty, review: await post("review", { document: empty }) });
  await change("question", 0);
}

export async function refresh() {
  if (!deck) return;
  const isLast = nextTurn();
  try {
    const review = await post("review", { document: deck });
    if (isLast()) show(review);
  } catch (error) {
    if (isLast()) $("#deck-problem").textContent = error.message;
  }
}

async function change(list, index) {
  const entries = deck[list] ?? [];
  const result = await edit(list, entries[index], deck.ask ?? "");
  if (!result) return;
  entries.splice(index, 1, ...result);
  deck[list] = entries;
  edited = true;
  // Their buttons hold indexes into the list, which may just have changed.
  for (const id of ["#cards", "#skipped", "#rows"]) $(id).inert = true;
  await refresh();
}

function show(review) {
  $("#summary").textContent = review.summary;
  $("#deck-problem").textContent = review.problem;
  for (const id of ["#install", "#try", "#print"]) $(id).disabled = review.count === 0;
  for (const id of ["#cards", "#skipped", "#rows"]) $(id).inert = false;
  $("#ask").parentElement.hidden = !listName();
  $("#ask-name").textContent = say(listName() === "members" ? "ask_with_group" : "ask", { braces: "{}" });
  $("#left-out").hidden = review.left_out === 0;
  const [count, shown] = [review.left_out, review.skipped.length];
  $("#left-out-title").textContent = say(count > shown ? "left_out_in_part" : "left_out", { count, shown });
  $("#skipped").replaceChildren(...review.skipped.map(skippedItem));
  $("#cards-note").hidden = review.count === 0;
  $("#cards").replaceChildren();
  addCards(review);
  showRows();
}

function skippedItem({ where, why, entry }) {
  const text = entry ? caption(deck[entry[0]][entry[1]]) : where;
  const verb = entry?.[0] === "question" ? "complete" : "fix";
  const about = h("span", {}, text, h("small", {}, entry ? `${where}: ${why}` : why));
  return h("li", {}, about, entry ? button(verb, text, () => change(...entry)) : "");
}

function addCards({ cards, count }) {
  for (const card of cards) {
    const editButton = card.entry ? button("edit", card.text, () => change(...card.entry)) : "";
    // The cards of a word list all have the same first page.
    const shown = card.entry || listName() !== "pairs" ? pictures(card) : pictures(card).slice(-1);
    $("#cards").append(h("li", {}, ...shown, editButton));
  }
  $("#more").hidden = $("#cards").children.length >= count;
}

async function showMore() {
  const isLast = nextTurn();
  const review = await post("review", { document: deck, start: $("#cards").children.length });
  if (isLast()) addCards(review);
}

function showRows() {
  const list = listName();
  $("#list").hidden = !list;
  if (!list) return;
  const wanted = $("#find").value.toLowerCase();
  const found = deck[list].map((row, index) => [caption(row), index]).filter(([text]) => text.toLowerCase().includes(wanted));
  const items = found
    .slice(0, ROWS_AT_ONCE)
    .map(([text, index]) => h("li", {}, h("span", {}, text), button("edit", text, () => change(list, index))));
  if (found.length > ROWS_AT_ONCE) items.push(h("li", { class: "faint" }, say("more_rows")));
  $("#list-title").textContent = say("list", { count: deck[list].length });
  $("#rows").replaceChildren(...items);
}

async function install(replace) {
  try {
    installedAs = (await post("deck", { document: deck, replace })).name;
  } catch (error) {
    if (error.status !== 409) throw error;
    if (confirm(say("replace_sure", { problem: error.message }))) await install(error.taken);
    return;
  }
  edited = false;
  notify(say("is_installed", { name: installedAs }), { link: handheldLink() });
}

export function start(onInstalled) {
  const refreshSoon = afterTyping(refresh, 300);
  $("#title").oninput = () => {
    deck.title = chosenTitle = $("#title").value;
  };
  $("#ask").oninput = () => {
    deck.ask = $("#ask").value;
    edited = true;
    refreshSoon();
  };
  $("#find").oninput = showRows;
  $("#more").onclick = attempt(showMore);
  $("#add-card").onclick = attempt(() => change("question", deck.question?.length ?? 0));
  $("#add-row").onclick = attempt(() => change(listName(), deck[listName()].length));
  $("#install").onclick = attempt(() => install(installedAs).then(onInstalled));
  $("#try").onclick = attempt(() => tryDeck({ document: deck }));
  $("#print").onclick = () => print(deck.title, { document: deck });
  $("#export-xlsx").onclick = attempt(() => exportDeck({ document: deck }, "xlsx"));
  $("#export-toml").onclick = attempt(() => exportDeck({ document: deck }, "toml"));
  window.addEventListener("beforeunload", (event) => edited && event.preventDefault());
}
