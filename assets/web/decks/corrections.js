// What becomes of the teacher's corrections when the same file is read another way.
// A correction is [before, after]. An addition has no `before`, and a deletion no `after`.

import { key, merge, questions, rowList, rows } from "./documents.js";

const isRow = Array.isArray;
const cells = (entry) => (isRow(entry) ? entry.slice(0, 2) : [entry.text]);
const identity = (entry) => (isRow(entry) ? JSON.stringify(cells(entry)) : key(entry));
const shareACell = (one, other) => cells(one).some((text, side) => text && text === cells(other)[side]);
const swapped = (entry) => (isRow(entry) ? entry.with(0, entry[1]).with(1, entry[0]) : entry);

/** For each of `entries`, the place of an equal one among `others`, or -1. No place is given twice. */
function placesIn(others, entries) {
  const places = new Map(others.map((other) => [identity(other), []]));
  others.forEach((other, place) => places.get(identity(other)).push(place));
  return entries.map((entry) => (entry && places.get(identity(entry))?.shift()) ?? -1);
}

function corrections(read, edited) {
  const places = placesIn(read, edited);
  const [kept, found] = [new Set(places), []];
  let next = 0; // the place in `read` that the entry at hand has, unless some before it were deleted
  const replacedBy = (entry) => {
    for (let place = next; place < read.length && !kept.has(place); place++) {
      if (shareACell(read[place], entry)) return place;
    }
    return next < read.length && !kept.has(next) ? next : -1;
  };
  edited.forEach((after, n) => {
    const place = places[n] < 0 ? replacedBy(after) : places[n];
    if (place < 0 || key(read[place]) !== key(after)) found.push([read[place] ?? null, after]);
    kept.add(place);
    if (place >= 0) next = place + 1;
  });
  return [...found, ...read.filter((_, place) => !kept.has(place)).map((before) => [before, null])];
}

/**
 * `fresh` with the changes from `read` to `edited`, and those that were `waiting`. A correction whose
 * entry is not in `fresh` waits: it would put a row of other columns or another sheet into the deck.
 * `turned` puts any other row of `edited` the way round that the rows now are.
 */
export function carriedOver(read, edited, fresh, waiting = []) {
  const entries = [...rows(fresh), ...questions(fresh)];
  const known = (some) => placesIn(entries, some).filter((place) => place >= 0).length;
  const turned = known(rows(read).map(swapped)) > known(rows(read)) ? swapped : (entry) => entry;
  const all = [...[rows, questions].flatMap((list) => corrections(list(read), list(edited))), ...waiting];
  const [straight, crosswise] = [([before]) => before, ([before]) => swapped(before)].map((form) => placesIn(entries, all.map(form)));
  const unplaced = all.filter(([before, after], n) => {
    if (!before) entries.push(turned(after));
    else if (straight[n] >= 0) entries[straight[n]] = after;
    else if (crosswise[n] >= 0) entries[crosswise[n]] = swapped(after);
    else return true;
    return false;
  });
  const lists = {
    question: entries.filter((entry) => entry && !isRow(entry)),
    [rowList(fresh) ?? rowList(edited) ?? "pairs"]: entries.filter(isRow),
  };
  return { document: { ...merge(read, edited, fresh), ...lists }, waiting: unplaced, turned };
}
