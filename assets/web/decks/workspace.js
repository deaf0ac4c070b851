// The draft's deck: its cards, what was left out, and its rows.

import { $, h } from "../dom.js";
import { turns } from "../turns.js";
import { say } from "../words.js";
import { post, retryLater } from "./api.js";
import { hasEntries, rowList, tidy } from "./documents.js";
import { draft, update, updateTyped } from "./draft.js";
import { change, showUnsaved } from "./entries.js";
import { refill } from "./focus.js";
import { fitHeight } from "./growing.js";
import { showCardLanguage } from "./language.js";
import { afterTyping, button, caption, pressed } from "./page.js";
import { inBrief } from "./pictures.js";

const ROWS_AT_ONCE = 200;
const NO_REVIEW = { summary: "", problem: "", count: 0, cards: [], left_out: 0, skipped: [], statements: [] };
const nextTurn = turns();
let onShow = { deck: null, review: NO_REVIEW }; // the last review that came, and the deck that its places point into

/** For when another draft takes the page. */
export function clearDeck() {
  nextTurn();
  $("#find").value = "";
  $("#deck").hidden = true;
  showFields({});
  showReview({}, NO_REVIEW);
}

export const isReviewed = () => onShow.deck === draft.document;

/** The part of the deck that needs no server. */
export function showEntries() {
  $("#deck").hidden = !draft.document;
  if (!draft.document) return;
  showFields(draft.document);
  showRows();
  showUnsaved();
}

/** `known` is the deck's review, if that is at hand. */
export async function showDeck(known) {
  const [isLast, deck] = [nextTurn(), draft.document];
  showEntries();
  if (!deck) return;
  try {
    const review = await withCards(deck, known, $("#cards").children.length, isLast);
    if (!isLast()) return;
    showReview(deck, review);
    followAsk(deck, review);
  } catch (error) {
    if (!isLast() || error.status === 401) return;
    $("#deck-problem").textContent = error.message;
    enableActions(hasEntries(deck));
    retryLater(error, isLast, showDeck);
  }
}

// The server words a default question in the deck's language.
function followAsk(deck, { ask }) {
  if (draft.document !== deck || !deck.ask || !ask || tidy(deck.ask) === ask) return;
  update({ document: { ...deck, ask } });
  showFields(draft.document);
}

// The server sends a few cards at a time. As many as were on show are to stay so.
async function withCards(deck, known, wanted, isWanted) {
  const review = known ?? (await post("review", { document: deck }, isWanted));
  while (isWanted() && review.cards.length < Math.min(wanted, review.count)) {
    review.cards.push(...(await post("review", { document: deck, start: review.cards.length })).cards);
  }
  return review;
}

function showFields(deck) {
  for (const name of ["title", "ask"]) {
    if ($(`#${name}`).value !== (deck[name] ?? "")) $(`#${name}`).value = deck[name] ?? "";
  }
  showCardLanguage();
  $("#match-case").checked = Boolean(deck.match_case);
  $("#ask").parentElement.hidden = !rowList(deck);
  fitHeight($("#ask"));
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
  const hadStatements = onShow.review.statements.length;
  onShow = { deck, review };
  if (hadStatements || review.statements.length) showRows();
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
  // Cards of pairs or statements all have the same first page.
  const shown = inBrief(card, card.entry || rowList(deck) === "members");
  return h("li", { tabindex: -1 }, ...shown, entryButton("edit", card.text, deck, card.entry));
}

/** The list's rows, and the questions that play as statements and so have no card of their own. */
function showRows() {
  const [list, wanted] = [rowList(draft.document ?? {}), $("#find").value.toLowerCase()];
  const rows = [...(draft.document?.[list] ?? []), ...onShow.review.statements.map((n) => onShow.deck.question[n])];
  const found = rows.filter((row) => caption(row).toLowerCase().includes(wanted));
  const item = (row) => {
    const about = h("span", {}, caption(row), row.right && h("small", { class: "faint" }, row.right.join(", ")));
    return h("li", {}, about, button("edit", caption(row), () => change(Array.isArray(row) ? list : "question", row)));
  };
  const rest = found.length > ROWS_AT_ONCE && h("li", { class: "faint" }, say("more_rows"));
  refill($("#rows"), () => [...found.slice(0, ROWS_AT_ONCE).map(item), rest], $("#add-card"));
  $("#list-title").textContent = say(list ? "list" : "questions", { count: rows.length });
  $("#list").hidden = !rows.length;
  $("#add-row").hidden = !list;
}

export function start() {
  const showSoon = afterTyping(showDeck, 600);
  const keep = (name) => updateTyped({ document: { ...draft.document, [name]: $(`#${name}`).value } });
  $("#title").oninput = () => keep("title");
  $("#ask").oninput = () => {
    keep("ask");
    showSoon();
  };
  $("#find").oninput = showRows;
  $("#more").onclick = pressed(showMore);
}
