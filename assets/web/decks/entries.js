// Changing the draft's cards and rows. What is typed stays until it is saved, and a loss can be undone.

import { $, h } from "../dom.js";
import { say } from "../words.js";
import { rowList, sameEntry } from "./documents.js";
import { draft, update, updateTyped } from "./draft.js";
import { entryOf, fieldsOf, readFields, showEditor } from "./editor.js";
import { markFocus, refill } from "./focus.js";
import { button, caption, isLocked, notify, pressed, shortCaption } from "./page.js";
import { doubtedRows, followers } from "./related_rows.js";
import { newId } from "./storage.js";

const UNDO_STEPS = 20;
const successors = new WeakMap(); // a card's button outlives its entry until the server has answered
let refocus = () => $("#add-card").focus();
let onChanged;

const latest = (entry) => (successors.has(entry) ? latest(successors.get(entry)) : entry);
const typedElsewhere = () => draft.typed.filter(({ id }) => id !== draft.editing.id);
const typedHere = () => draft.typed.find(({ id }) => id === draft.editing.id);
const withUndo = (step) => [...draft.undo, step].slice(-UNDO_STEPS);
// A deck has one list of rows, whose kind may have changed since the row was opened.
const listNow = (list) => (list === "question" ? list : (rowList(draft.document) ?? list));
const entriesOf = (list) => draft.document[listNow(list)] ?? [];

function spliced(list, index, removed, ...added) {
  const entries = [...entriesOf(list)];
  entries.splice(index, removed, ...added);
  return { ...draft.document, [listNow(list)]: entries };
}

/** Past the end for a new entry, or for one that has gone since it was opened. */
function placeOf({ list, index, before }) {
  const entries = entriesOf(list);
  const place = sameEntry(entries[index], before) ? index : entries.findIndex((entry) => sameEntry(entry, before));
  return place < 0 ? entries.length : place;
}

/** Opens the entry, or a new one, with whatever was typed for it before. */
export function change(list, entry = null) {
  const before = latest(entry);
  const begun = draft.typed.find((typed) => typed.list === list && sameEntry(typed.before, before));
  open(begun ?? { id: newId(), list, index: entriesOf(list).indexOf(before), before });
}

function open({ id, list, index, before }) {
  refocus = markFocus($("#add-card"));
  update({ editing: { id, list, index, before } });
  showEditing();
}

export function showEditing() {
  const { editing } = draft;
  if (editing) showEditor(editing, typedHere()?.fields ?? fieldsOf(editing.list, editing.before), draft.document, keepTyped);
  else $("#editor").close();
}

function keepTyped() {
  const [{ editing }, fields] = [draft, readFields()];
  const isTouched = JSON.stringify(fields) !== JSON.stringify(fieldsOf(editing.list, editing.before));
  updateTyped({ typed: [...typedElsewhere(), ...(isTouched ? [{ ...editing, fields }] : [])] });
  showUnsaved();
}

function finish(changes) {
  update({ ...changes, editing: null });
  $("#editor").close();
  showUnsaved();
  refocus();
  return changes.document && onChanged();
}

/** What was begun for a row stays with it when the row follows another's correction. */
function following(typed, changed) {
  const [, before] = [...changed].find(([row]) => sameEntry(row, typed.before)) ?? [];
  if (!before) return typed;
  return { ...typed, before, fields: typed.fields.map((text, side) => (text === typed.before[side] ? before[side] : text)) };
}

async function save() {
  const [{ editing, document: deck }, list] = [draft, listNow(draft.editing.list)];
  if (!editing.before && !typedHere()) return cancel();
  const [entry, place, entries] = [entryOf(readFields(), editing.before), placeOf(editing), entriesOf(list)];
  const changed = list !== "question" && entries[place] ? await followers(deck, list, place, entry) : new Map();
  if (!changed || draft.editing !== editing) return;
  if (draft.document !== deck) return save(); // it was read anew while the question was open
  notify(say(changed.size ? "is_saved_with_others" : "is_saved", { name: shortCaption(entry), count: changed.size }));
  if (entries[place]) successors.set(entries[place], entry);
  for (const [row, corrected] of changed) successors.set(row, corrected);
  const saved = entries.map((other) => changed.get(other) ?? other);
  saved[place] = entry;
  if (list === "members" && entries[place]) saved.splice(place + 1, 0, ...doubtedRows(deck, saved, entries[place], entry));
  await finish({ document: { ...deck, [list]: saved }, typed: typedElsewhere().map((typed) => following(typed, changed)) });
  // On a phone, the cards begin below the edge of the screen.
  if (document.activeElement === $("#add-card")) $("#summary").scrollIntoView();
}

function remove() {
  const [{ list, before }, index] = [draft.editing, placeOf(draft.editing)];
  const undo = withUndo({ list, index, entry: before, typed: typedHere() ?? null });
  finish({ document: spliced(list, index, 1), typed: typedElsewhere(), undo });
  notify(say("is_deleted", { name: shortCaption(before) }));
}

function cancel() {
  const typed = typedHere();
  finish(typed ? { typed: typedElsewhere(), undo: withUndo({ list: typed.list, index: typed.index, entry: null, typed }) } : {});
}

function undo() {
  const { list, index, entry, typed } = draft.undo.at(-1);
  update({
    document: entry ? spliced(list, index, 0, entry) : draft.document,
    typed: typed ? [...draft.typed, typed] : draft.typed,
    undo: draft.undo.slice(0, -1),
  });
  notify(say("is_back", { name: shortCaption(entry ?? entryOf(typed.fields)) }));
  showUnsaved();
  if (!draft.undo.length) $("#add-card").focus();
  if (entry) onChanged();
}

export function showUnsaved() {
  const item = (typed) => {
    const name = caption(entryOf(typed.fields));
    return h("li", {}, h("span", {}, name, h("small", {}, say("not_saved"))), button("go_on", name, () => open(typed)));
  };
  refill($("#unsaved"), () => draft.typed.map(item), $("#add-card"), draft.typed);
  const step = draft.undo.at(-1);
  $("#undo").parentElement.hidden = !step;
  if (step) $("#undone").textContent = say(step.entry ? "is_deleted" : "is_cancelled", { name: shortCaption(step.entry ?? entryOf(step.typed.fields)) });
}

export function start(onDocumentChanged) {
  onChanged = onDocumentChanged;
  const whileEditing = (action) => (event) => {
    event.preventDefault();
    if (draft.editing) action();
  };
  $("#editor-form").onsubmit = whileEditing(save);
  $("#editor-delete").onclick = whileEditing(remove);
  $("#editor-cancel").onclick = whileEditing(cancel);
  $("#editor").oncancel = whileEditing(() => finish({}));
  // Escape and a phone's Back do not always announce themselves with "cancel".
  $("#editor").onclose = whileEditing(() => $("#editor").open || isLocked() || finish({}));
  $("#undo").onclick = pressed(undo);
  $("#add-card").onclick = pressed(() => change("question"));
  $("#add-row").onclick = pressed(() => change(rowList(draft.document)));
}
