// Keeping drafts in the browser. docs/deck-page.md describes the format.

import { fromJson, inTab, lasting } from "../kept.js";
import { AUTOMATIC } from "./choices.js";

export const FORMAT = 2;
const DRAFT = "four-of-eight.draft.";
const TAB = "four-of-eight.tab.";
const CONTENT = ["language", "typed", "document", "source", "origin"];

const inMemory = new Map();
const AREAS = [inMemory, inTab, lasting]; // a draft in an earlier one is the newer
const parsed = new Map(); // by id, as every change looks at all drafts, and some are megabytes

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
const idsIn = (place) => [...place.keys()].filter((key) => key.startsWith(DRAFT)).map((key) => key.slice(DRAFT.length));

// What cannot be read, such as a later release's draft, is passed over and left where it is.
function parse(text) {
  const record = fromJson(text);
  return [1, FORMAT].includes(record?.format) ? record : null;
}

/** In format 1 the cards' language stood beside the deck, and there were fewer choices. */
export function upgraded(draft) {
  if (draft?.format !== 1) return draft;
  const { language, document, source } = draft;
  const withLanguage = (deck) => deck && { ...deck, language };
  return {
    ...draft,
    format: FORMAT,
    document: withLanguage(document),
    source: source && { ...source, choices: { ...AUTOMATIC, ...source.choices }, found: null, document: withLanguage(source.document) },
  };
}

export function loadDraft(id) {
  const text = AREAS.map((place) => place.get(DRAFT + id)).find(Boolean);
  if (parsed.get(id)?.text !== text) parsed.set(id, { text, draft: upgraded(parse(text)) });
  const draft = parsed.get(id)?.draft;
  return draft?.id === id && Array.isArray(draft.typed) && Array.isArray(draft.undo) ? { ...draft } : null;
}

/** The newest first. */
export function draftsBesides(ownId) {
  const ids = [...new Set(AREAS.flatMap(idsIn))].filter((id) => id !== ownId);
  return ids.map(loadDraft).filter(Boolean).sort((one, other) => other.saved - one.saved);
}

export const sameContent = (one, other) =>
  CONTENT.every((part) => one[part] === other[part] || JSON.stringify(one[part]) === JSON.stringify(other[part]));

/** If another tab has changed the draft meanwhile, this one takes a new id, and both are kept. */
export function storeDraft(draft, changedAt) {
  const stored = loadDraft(draft.id);
  if (stored && sameContent(stored, draft)) {
    Object.assign(draft, { stamp: stored.stamp, saved: stored.saved });
  } else {
    if (stored && stored.stamp !== draft.stamp) draft.id = newId();
    Object.assign(draft, { stamp: newId(), saved: changedAt });
  }
  const [key, text] = [DRAFT + draft.id, JSON.stringify(draft)];
  for (const place of [inMemory, inTab]) place.delete(key);
  [lasting, inTab, inMemory].some((place) => place.set(key, text));
  parsed.set(draft.id, { text, draft: { ...draft } });
}

/** Spares what another tab has made of the draft since. */
export function dropDraft({ id, stamp }) {
  if (loadDraft(id)?.stamp === stamp) for (const place of AREAS) place.delete(DRAFT + id);
}

/** Whether every draft would outlast the tab. */
export const allKept = () => idsIn(inMemory).length + idsIn(inTab).length === 0;

export function onDraftsChanged(listener) {
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(DRAFT)) && listener());
}

/** What this tab needs after a reload, and no other tab may touch. */
export function remember(name, value) {
  inTab.delete(TAB + name); // if the new value does not fit, the old must not come back
  if (value) inTab.set(TAB + name, JSON.stringify({ format: FORMAT, ...value }));
}

export const recall = (name) => parse(inTab.get(TAB + name));
