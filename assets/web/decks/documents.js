// Comparing and merging decks in the deck file's own structure. None is ever changed in place.

export const DECK_FORMAT = 2;
const ROW_LISTS = ["pairs", "members"];
const keys = new WeakMap();

export const rowList = (deck) => ROW_LISTS.find((name) => deck[name]?.length);
export const hasEntries = (deck) => Boolean(rowList(deck) || deck.question?.length);
export const rows = (deck) => deck[rowList(deck)] ?? [];
export const questions = (deck) => deck.question ?? [];
export const countEntries = (deck) => rows(deck).length + questions(deck).length;

// The server tidies spaces and drops empty fields, which must not count as a change.
export function tidy(value) {
  if (typeof value === "string") return value.trim().replace(/\s+/g, " ").normalize();
  if (Array.isArray(value)) return value.map(tidy);
  const filled = Object.keys(value).sort().filter((name) => tidy(value[name]).length);
  return filled.map((name) => [name, tidy(value[name])]);
}

export function key(entry) {
  if (!keys.has(entry)) keys.set(entry, JSON.stringify(tidy(entry)));
  return keys.get(entry);
}

export const sameEntry = (one, other) => one === other || Boolean(one && other && key(one) === key(other));
const sameEntries = (one, other) => one.length === other.length && one.every((entry, n) => sameEntry(entry, other[n]));
const sameText = (one = "", other = "") => tidy(one) === tidy(other);

// A deck of format 1 names no language, and gains one by being opened.
const sameLanguage = (one, other) => !one || !other || one === other;
const matchesCase = (deck) => Boolean(deck.match_case);

export const sameDeck = (one, other) =>
  sameLanguage(one.language, other.language) &&
  matchesCase(one) === matchesCase(other) &&
  sameText(one.title, other.title) &&
  sameText(one.ask, other.ask) &&
  rowList(one) === rowList(other) &&
  sameEntries(rows(one), rows(other)) &&
  sameEntries(questions(one), questions(other));

/** The changes from `base` to `mine` and to `theirs`. An entry changed in both is kept in both forms. */
export function merge(base, mine, theirs) {
  const text = (name) => (sameText(mine[name], base[name]) ? theirs[name] : mine[name]) ?? "";
  return {
    format: DECK_FORMAT,
    title: text("title"),
    language: text("language") || mine.language,
    match_case: matchesCase(matchesCase(mine) === matchesCase(base) ? theirs : mine),
    ask: text("ask"),
    question: mergeEntries(...[base, mine, theirs].map(questions)),
    [rowList(theirs) ?? rowList(mine) ?? ROW_LISTS[0]]: mergeEntries(...[base, mine, theirs].map(rows)),
  };
}

/** What `mine` has and `other` has not: entries, and as one more the question on a list's cards. */
export function missingFrom(other, mine) {
  const [there, here] = [other, mine].map((deck) => [...rows(deck), ...questions(deck)]);
  const known = new Set(there.map(key));
  const ask = mine.ask && !sameText(mine.ask, other.ask) ? [{ text: mine.ask }] : [];
  return [...here.filter((entry) => !known.has(key(entry))), ...ask];
}

function mergeEntries(...lists) {
  const [base, mine, theirs] = lists.map(numbered);
  const additions = new Map([[null, []]]); // mine, by the shared entry that they follow
  let anchor = null;
  for (const [id, entry] of mine) {
    if (theirs.has(id)) additions.set((anchor = id), []);
    else if (!base.has(id)) additions.get(anchor).push(entry);
  }
  const kept = ([id, entry]) => (base.has(id) && !mine.has(id) ? [] : [entry, ...(additions.get(id) ?? [])]);
  return [...additions.get(null), ...[...theirs].flatMap(kept)];
}

// Equal entries are told apart by their order.
function numbered(entries) {
  const counts = new Map();
  return new Map(
    entries.map((entry) => {
      counts.set(key(entry), (counts.get(key(entry)) ?? 0) + 1);
      return [`${counts.get(key(entry))} ${key(entry)}`, entry];
    }),
  );
}
