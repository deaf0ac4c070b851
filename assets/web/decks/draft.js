// The draft that this tab works on. Every change goes through `update` or `updateTyped`, which store it.

import { say } from "../words.js";
import { countEntries, hasEntries, sameDeck } from "./documents.js";
import { notify } from "./page.js";
import { FORMAT, draftsBesides, dropDraft, loadDraft, newId, onDraftsChanged, recall, remember, sameContent, storeDraft, upgraded } from "./storage.js";

const LARGE = { entries: 1000, letters: 50_000 };
const PAUSE_MS = 400;

export let draft;
let pauseTimer = null; // runs while keystrokes wait to be stored
const listeners = { switch: [], store: [] };

/** On "switch", another draft is to be shown. On "store", the stored drafts may have changed. */
export const on = (event, listener) => listeners[event].push(listener);
const tell = (event) => listeners[event].forEach((listener) => listener());

export const newDraft = (parts = {}) => ({
  format: FORMAT,
  id: newId(),
  stamp: "",
  saved: 0,
  language: draft?.language ?? "",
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
  store(target, Date.now());
}

/** For a keystroke. A large draft takes too long to store each time, and waits for a pause. */
export function updateTyped(changes) {
  const { document, source } = draft;
  const isLarge = (document && countEntries(document) > LARGE.entries) || source?.text?.length > LARGE.letters;
  if (!isLarge) return update(changes);
  Object.assign(draft, changes);
  clearTimeout(pauseTimer);
  pauseTimer = setTimeout(storeTyped, PAUSE_MS);
}

export function storeTyped() {
  if (pauseTimer) update({});
}

function store(target, changedAt) {
  if (isUnfinished(target)) storeDraft(target, changedAt);
  else dropDraft(target);
  if (target === draft) {
    clearTimeout(pauseTimer);
    pauseTimer = null;
    remember("draft", draft);
  }
  tell("store");
}

/** The draft so far stays among the stored ones. */
export function switchTo(next) {
  storeTyped();
  if (isUnfinished(draft)) {
    const hasTwin = draftsBesides(draft.id).some((other) => sameContent(other, draft));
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

const isAsStored = ({ id, stamp }) => loadDraft(id)?.stamp === stamp;

/** Whether this tab only found the draft, and another has changed, installed or discarded it since. */
const isOutdated = (shown) => recall("found")?.stamp === shown.stamp && isUnfinished(shown) && !isAsStored(shown);

/** Whatever another tab did to the draft, what was typed in this one is kept. */
export function recheck() {
  storeTyped();
  if (isOutdated(draft)) show(newDraft());
  else store(draft, draft.saved);
}

/** After a reload the tab's own draft comes back, and in a new tab the newest. */
export function restore() {
  const own = upgraded(recall("draft"));
  if (own && !isOutdated(own)) draft = own;
  else {
    draft = draftsBesides(null)[0] ?? newDraft();
    remember("found", { stamp: draft.stamp });
  }
  store(draft, draft.saved);
  onDraftsChanged(() => {
    const isTakenFurther = loadDraft(draft.id) && !isAsStored(draft);
    if (isTakenFurther || isOutdated(draft)) recheck();
    else tell("store");
  });
  for (const leaving of ["visibilitychange", "pagehide"]) addEventListener(leaving, storeTyped);
}
