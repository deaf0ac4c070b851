// The draft's deck: its cards, what was left out, and its rows.

import { $, h } from "../dom.js";
import { say } from "../words.js";
import { post, retryLater } from "./api.js";
import { hasEntries, rowList } from "./documents.js";
import { draft, updateTyped } from "./draft.js";
import { change, showUnsaved } from "./entries.js";
import { refill } from "./focus.js";
import { afterTyping, button, caption, pictures, pressed, turns } from "./page.js";

const ROWS_AT_ONCE = 200;
const NO_REVIEW = { summary: "", problem: "", count: 0, cards: [], left_out: 0, skipped: [] };
const nextTurn = turns();
let onShow; // the last review that came, and the deck that its places point into

/** For when another draft takes the page. */
export function clearDeck() {
  nextTurn();
  $("#find").value = "";
  $("#deck").hidden = true;
  showFields({});
  showReview({}, NO_REVIEW);
}

/** What needs no server is shown at once. `known` is the deck's review, if that is at hand. */
export async function showDeck(known) {
  const [isLast, deck] = [nextTurn(), draft.document];
  $("#deck").hidden = !deck;
  if (!deck) return;
  showFields(deck);
  showRows();
  showUnsaved();
  try {
    const review = await withCards(deck, known, $("#cards").children.length, isLast);
    if (isLast()) showReview(deck, review);
  } catch (error) {
    if (!isLast() || error.status === 401) return;
    $("#deck-problem").textContent = error.message;
    enableActions(hasEntries(deck));
    retryLater(error, isLast, showDeck);
  }
}

// The server sends a few cards at a time. As many as were on show are to stay so.
async function withCards(deck, known, wanted, isWanted) {
  const review = known ?? (await post("review", { document: deck }));
  while (isWanted() && review.cards.length < Math.min(wanted, review.count)) {
    review.cards.push(...(await post("review", { document: deck, start: review.cards.length })).cards);
  }
  return review;
}

function showFields(deck) {
  for (const name of ["title", "ask"]) {
    if ($(`#${name}`).value !== (deck[name] ?? "")) $(`#${name}`).value = deck[name] ?? "";
  }
  $("#ask").parentElement.hidden = !rowList(deck);
  $("#ask-name").textContent = say(rowList(deck) === "members" ? "ask_with_group" : "ask", { braces: "{}" });
}

function enableActions(enabled) {
  for (const id of ["#install", "#try", "#print"]) $(id).disabled = !enabled;
}

function showReview(deck, review) {
  const [count, shown] = [review.left_out, review.skipped.length];
  $("#summary").textContent = review.summary;
  $("#deck-problem").textContent = review.problem;
  enableActions(review.count > 0);
  refill($("#skipped"), () => review.skipped.map((skipped) => skippedItem(deck, skipped)), $("#add-card"));
  $("#left-out").hidden = count === 0;
  $("#left-out-title").textContent = say(count > shown ? "left_out_in_part" : "left_out", { count, shown });
  refill($("#cards"), () => review.cards.map((card) => cardItem(deck, card)), $("#add-card"));
  $("#cards-note").hidden = review.count === 0;
  $("#more").hidden = review.cards.length >= review.count;
  onShow = { deck, review };
}

async function showMore() {
  const { deck, review } = onShow;
  const [before, isOnShow] = [review.cards.length, () => onShow.review === review];
  await withCards(deck, review, before + 1, isOnShow);
  if (!isOnShow()) return;
  showReview(deck, review);
  const first = $("#cards").children[before];
  (first?.querySelector("button") ?? first)?.focus();
}

function entryButton(key, text, deck, place) {
  return place && button(key, text, () => change(place[0], deck[place[0]][place[1]]));
}

function skippedItem(deck, { where, why, entry }) {
  const text = entry ? caption(deck[entry[0]][entry[1]]) : where;
  const about = h("span", {}, text, h("small", {}, entry ? `${where}: ${why}` : why));
  return h("li", {}, about, entryButton(entry?.[0] === "question" ? "complete" : "fix", text, deck, entry));
}

function cardItem(deck, card) {
  // The cards of a word list all have the same first page.
  const shown = card.entry || rowList(deck) !== "pairs" ? pictures(card) : pictures(card).slice(-1);
  return h("li", { tabindex: -1 }, ...shown, entryButton("edit", card.text, deck, card.entry));
}

function showRows() {
  const list = rowList(draft.document);
  const [rows, wanted] = [draft.document[list] ?? [], $("#find").value.toLowerCase()];
  const found = rows.filter((row) => caption(row).toLowerCase().includes(wanted));
  const item = (row) => h("li", {}, h("span", {}, caption(row)), button("edit", caption(row), () => change(list, row)));
  const rest = found.length > ROWS_AT_ONCE && h("li", { class: "faint" }, say("more_rows"));
  refill($("#rows"), () => [...found.slice(0, ROWS_AT_ONCE).map(item), rest], $("#add-card"));
  $("#list-title").textContent = say("list", { count: rows.length });
  $("#list").hidden = !list;
}

export function start() {
  const showSoon = afterTyping(showDeck, 300);
  const keep = (name) => updateTyped({ document: { ...draft.document, [name]: $(`#${name}`).value } });
  $("#title").oninput = () => keep("title");
  $("#ask").oninput = () => {
    keep("ask");
    showSoon();
  };
  $("#find").oninput = showRows;
  $("#more").onclick = pressed(showMore);
}
