// Where a draft comes from: a file, pasted cells, an installed deck, or nothing.

import { $ } from "../dom.js";
import { turns } from "../turns.js";
import { say } from "../words.js";
import { get, request, save } from "./api.js";
import { asQuery, withChoices } from "./choices.js";
import * as choicesForm from "./choices_form.js";
import { DECK_FORMAT, sameDeck } from "./documents.js";
import { discard, draft, newDraft, switchTo, update, updateTyped } from "./draft.js";
import { change } from "./entries.js";
import { showCardLanguage, withLanguage } from "./language.js";
import { afterTyping, attempt, pressed } from "./page.js";
import { examine, fileSource, pastedSource, read, refresh, report } from "./reading.js";
import { showDeck } from "./workspace.js";

const nextTurn = turns();
const readSoon = afterTyping(() => draft.source?.unread && read(), 400);

export function showSource() {
  nextTurn();
  const text = draft.source?.text ?? "";
  if ($("#paste").value !== text) $("#paste").value = text;
  showCardLanguage();
  choicesForm.showChoices();
  report("");
}

const linesOf = (text) => new Set(text.split("\n").filter((line) => line.trim()));

/** Whether the lines are a later state of the list, and not another list pasted over it. */
function continues(old, now) {
  const shared = [...old].filter((line) => now.has(line)).length;
  const isCutShort = shared > 0 && now.size <= shared + 1; // a cut may join two lines into a new one
  return old.size < 2 || isCutShort || 2 * shared >= old.size;
}

function paste() {
  const [text, { source }] = [$("#paste").value, draft];
  const [old, now] = [source?.text ?? "", text].map(linesOf);
  if (!now.size) emptied(old);
  else if (old.size && continues(old, now)) updateTyped({ source: { ...source, text, unread: true } });
  else switchTo(newDraft({ source: pastedSource(text) }));
  readSoon();
}

// A first line that is typed and erased again leaves no draft behind.
function emptied(old) {
  const { source, document, typed } = draft;
  const isEdited = () => typed.length || (document && !sameDeck(document, source.document));
  if (old.size === 1 && !isEdited()) discard(draft);
  else if (old.size) switchTo(newDraft());
}

// The file is tried first, so that a wrong one leaves the page as it is.
async function bringFile(file) {
  if (!file) return;
  const [isLast, focused] = [nextTurn(), document.activeElement];
  const source = await fileSource(file).catch((error) => report(error.message));
  $("#file").value = "";
  if (!source || !isLast()) return;
  if (["name", "base64", "key"].every((part) => source[part] === draft.source?.[part])) await read();
  else {
    const found = await examine(source, isLast);
    if (!isLast()) return;
    if (isWrongFile(found.error)) return report(found.error.message);
    switchTo(newDraft({ source }));
    await read(found);
  }
  if (![focused, document.body].includes(document.activeElement)) return; // the teacher has moved on
  $(draft.document ? "#deck-title" : "#bring-title").focus();
}

const isWrongFile = (error) => error && !(error.choices || error.passing || error.status === 401);

export async function openInstalled(name) {
  const isLast = nextTurn();
  const { document: asInstalled, revision, review } = await get(`deck?${new URLSearchParams({ name })}`);
  if (!isLast()) return;
  const document = withLanguage(asInstalled);
  switchTo(newDraft({ document, origin: { name, revision, document } }));
  showDeck(review);
  $("#deck-title").focus();
}

function writeCards() {
  const isBegun = draft.document && !draft.source && !draft.origin && !draft.document.question?.length;
  if (!isBegun) switchTo(newDraft({ document: withLanguage({ format: DECK_FORMAT, title: say("new_deck") }) }));
  showDeck();
  $("#add-card").focus();
  change("question");
}

function keepChoices(changes) {
  const source = withChoices(draft.source, changes);
  const isSame = `${asQuery(source.choices)}` === `${asQuery(draft.source.choices)}`;
  update({ source: isSame ? source : { ...source, unread: true, rechosen: true } });
  choicesForm.showChoices();
}

function choose(changes) {
  keepChoices(changes);
  return draft.source.unread && read();
}

function typeChoice(changes) {
  keepChoices(changes);
  readSoon();
}

/** These settings bear on how a file is read, too. */
function changeDeck(settings) {
  if (draft.document) update({ document: { ...draft.document, ...settings } });
  return refresh();
}

function changeLanguage() {
  const language = $("#language").value;
  update({ language });
  return changeDeck({ language });
}

function acceptDrops() {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  document.ondragover = (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.add("dragging");
  };
  document.ondragleave = () => document.body.classList.remove("dragging");
  document.ondrop = attempt((event) => {
    document.body.classList.remove("dragging");
    if (!hasFiles(event)) return undefined;
    event.preventDefault();
    return bringFile(event.dataTransfer.files[0]);
  });
}

export function start() {
  $("#choose").onclick = () => $("#file").click();
  $("#file").onchange = attempt(() => bringFile($("#file").files[0]));
  $("#paste").oninput = paste;
  choicesForm.start(attempt(choose), typeChoice);
  $("#language").onchange = attempt(changeLanguage);
  $("#match-case").onchange = attempt(() => changeDeck({ match_case: $("#match-case").checked }));
  $("#write").onclick = pressed(writeCards);
  $("#empty").onclick = pressed(async () => save(await request("GET", "empty.xlsx")));
  acceptDrops();
}
