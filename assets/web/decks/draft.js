// The draft that this tab works on. Every change goes through `update`, which stores it at once.

import { say } from "../words.js";
import { hasEntries, sameDeck } from "./documents.js";
import { cardLanguage, notify } from "./page.js";
import { FORMAT, contentOf, draftsBesides, dropDraft, loadDraft, newId, onDraftsChanged, recall, remember, storeDraft } from "./storage.js";

export let draft;
const listeners = { switch: [], store: [] };

/** On "switch", another draft is to be shown. On "store", the stored drafts may have changed. */
export const on = (event, listener) => listeners[event].push(listener);
const tell = (event) => listeners[event].forEach((listener) => listener());

export const newDraft = (parts = {}) => ({
  format: FORMAT,
  id: newId(),
  stamp: "",
  saved: 0,
  language: cardLanguage(),
  source: null,
  document: null,
  origin: null,
  sent: null,
  typed: [],
  editing: null,
  undo: [],
  ...parts,
});

export const titleOf = ({ document, source }) => document?.title || source?.name.replace(/\.\w+$/, "") || say("new_deck");

/** Whether it holds anything that is not installed. */
export function isUnfinished({ source, document, origin, typed }) {
  if (typed.length || source?.unread) return true;
  return Boolean(document) && (origin ? !sameDeck(document, origin.document) : hasEntries(document));
}

/** `target` is for the answer to a request, which may come after the tab has moved on. */
export function update(changes, target = draft) {
  Object.assign(target, changes);
  if (isUnfinished(target)) storeDraft(target);
  else dropDraft(target);
  if (target === draft) remember("draft", draft);
  tell("store");
}

/** The draft so far stays among the stored ones. */
export function switchTo(next) {
  if (isUnfinished(draft)) {
    const hasTwin = draftsBesides(draft.id).some((other) => contentOf(other) === contentOf(draft));
    if (hasTwin) dropDraft(draft);
    else update({ editing: null });
    notify(say("set_aside", { name: titleOf(draft) }));
  }
  show(next);
}

export function discard(target) {
  dropDraft(target);
  if (target === draft) show(newDraft());
  else tell("store");
}

function show(next) {
  draft = next;
  update({});
  tell("switch");
}

/** After a reload the tab's own draft comes back, and in a new tab the newest. */
export function restore() {
  draft = recall("draft") ?? draftsBesides(null)[0] ?? newDraft();
  update({});
  onDraftsChanged(() => {
    const stored = loadDraft(draft.id);
    if (stored && stored.stamp !== draft.stamp) update({}); // another tab took it further
    else tell("store");
  });
}
