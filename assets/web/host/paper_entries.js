// What paper teams threw out, on its way to the host. A place is { lesson, card, seat }, and an entry its letters, as "ACFH".
// An entry is a draft, kept over a reload, until the host has taken it. It is tied to its place, not to what is on show.

import { keep, recall } from "../kept.js";
import { request } from "./live.js";

export const MARKERS = 4;

const drafts = recall("paper drafts") ?? {};
const keyOf = ({ lesson, card, seat }) => `${lesson} ${card} ${seat}`;

// One request at a time, so that no answer is older than the one before it.
let queue = Promise.resolve();
function inTurn(action) {
  const done = queue.then(action);
  queue = done.catch(() => {});
  return done;
}

const pathOf = (lesson) => `/api/lessons/${lesson}/paper?if_report=${lesson}`;

// The lesson's opened cards and its paper teams, or null if it has been deleted.
export const fetchEntries = (lesson) => inTurn(() => request("GET", pathOf(lesson)));

export const draftAt = (place) => drafts[keyOf(place)];

export function setDraft(place, letters) {
  keep("paper drafts", Object.assign(drafts, { [keyOf(place)]: letters }));
}

// Sends the draft if it is whole: four letters, or none to take the entry back.
export function save(place) {
  const { lesson, card, seat } = place;
  const out = draftAt(place);
  if (out !== "" && out?.length !== MARKERS) return;
  inTurn(async () => {
    if (draftAt(place) === undefined) return; // it was saved or given up meanwhile
    await request("PUT", pathOf(lesson), { seat, card, out });
    if (draftAt(place) === out) setDraft(place, undefined);
    dispatchEvent(new CustomEvent("paper-saved", { detail: { ...place, out } }));
  });
}
