// Having the draft's file or pasted cells read. What was corrected on the page outlasts each reading.

import { $ } from "../dom.js";
import { turns } from "../turns.js";
import { languages, say } from "../words.js";
import { request, retryLater } from "./api.js";
import { AUTOMATIC, NOTHING_FOUND, asQuery, isAutomatic } from "./choices.js";
import { showChoices } from "./choices_form.js";
import { carriedOver } from "./corrections.js";
import { merge, sameDeck } from "./documents.js";
import { draft, update } from "./draft.js";
import { defaultLanguage, withLanguage } from "./language.js";
import { isReviewed, showDeck, showEntries } from "./workspace.js";

const LARGEST_FILE = 20 * 1024 * 1024;
const LARGEST_STORED_FILE = 512 * 1024;
const largeFiles = new Map(); // by the key in their source, until the page is left
const nextTurn = turns();
let underWay = null; // the reading that is not answered yet, for all who wait for it

const newSource = (parts) => ({ choices: AUTOMATIC, found: null, document: null, unread: true, ...parts });

export const pastedSource = (text) => newSource({ name: `${say("pasted_list")}.txt`, text });

/** A copy, since the browser refuses to read a file again once it has been saved anew. */
export async function fileSource(file) {
  const { name, size, lastModified } = file;
  if (size > LARGEST_FILE) throw new Error(say("too_large", { name }));
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (size <= LARGEST_STORED_FILE) return newSource({ name, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) });
  const key = [name, size, lastModified].join();
  largeFiles.set(key, new Blob([bytes]));
  return newSource({ name, key });
}

function bodyOf({ text, base64, key }) {
  if (key) return largeFiles.get(key);
  return new Blob([text ?? Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
}

const canRead = (source) => Boolean(source && (!source.key || largeFiles.has(source.key)));

/** `deck` is what has become of the source so far. */
const queryFor = (source, deck) =>
  new URLSearchParams([
    ["name", source.name],
    deck?.language in languages ? ["lang", deck.language] : ["default_lang", defaultLanguage()],
    ["match_case", deck?.match_case ? "yes" : ""],
    ...asQuery(source.choices),
  ]).toString();

/** Resolves to { answer } or { error }. */
export async function examine(source, turn, query = queryFor(source)) {
  try {
    if (!canRead(source)) throw new Error(say("drop_again", { name: source.name }));
    return { answer: await (await request("POST", `read?${query}`, bodyOf(source), turn)).json() };
  } catch (error) {
    return { error };
  }
}

/** Resolves to the error, if there is one. `known` is what `examine` has just found. */
export async function read(known) {
  const { source, document } = draft;
  if (!source || !(source.unread || canRead(source))) return null;
  const query = queryFor(source, document);
  if (underWay?.source !== source || underWay.query !== query) underWay = { source, query, done: readAnew(source, query, known) };
  return underWay.done;
}

async function readAnew(source, query, known) {
  const isLast = nextTurn();
  const { answer, error } = await (known ?? examine(source, isLast, query));
  if (isLast()) underWay = null;
  const isWanted = () => isLast() && draft.source === source;
  if (!isWanted()) return null;
  if (answer) accept(answer);
  else if (error.status !== 401) refuse(error);
  if (error) retryLater(error, isWanted, read);
  return error;
}

/** Shows the draft's deck anew. A reading brings its review along, which spares a request. */
export function refresh() {
  return Promise.all([canRead(draft.source) ? showEntries() : showDeck(), read()]);
}

// Whatever was chosen stays on show, so that it can be taken back.
const foundFor = (source, choices) => choices ?? (isAutomatic(source.choices) ? null : (source.found ?? NOTHING_FOUND));

/** Where pasted text has changed a corrected row, both forms are the teacher's, and both are kept. */
function withCorrections({ document: before, rechosen, waiting }, document) {
  if (!before) return { document };
  if (rechosen) return carriedOver(before, draft.document, document, waiting);
  return { document: merge(before, draft.document, document), waiting };
}

function accept({ document: asRead, reading, review, choices }) {
  const [{ source }, document] = [draft, withLanguage(asRead)];
  const { document: merged, waiting = [], turned = (entry) => entry } = withCorrections(source, document);
  const isNews = !draft.document || !sameDeck(merged, draft.document);
  update({
    source: { ...source, found: foundFor(source, choices), document, waiting, unread: false, rechosen: false },
    document: isNews ? merged : draft.document,
    undo: draft.undo.map((step) => ({ ...step, entry: turned(step.entry) })),
  });
  report(waiting.length ? say("corrections_wait", { count: waiting.length }) : "", reading);
  showChoices();
  showDeck(sameDeck({ ...merged, title: document.title }, document) ? review : null);
}

function refuse(error) {
  const { source } = draft;
  const problem = error.unclear ? say("unclear", { problem: error.message }) : error.message;
  report(draft.document && source.unread ? say("last_read", { problem }) : problem);
  if (error.status === 422) update({ source: { ...source, found: foundFor(source, error.choices) } });
  showChoices();
  if (!isReviewed()) showDeck();
}

export function report(problem, reading = "") {
  $("#read-problem").textContent = problem;
  $("#reading").textContent = reading;
}

/** The deck with the last keystrokes in the paste box, which may not have been read yet. */
export async function currentDeck() {
  const asked = draft;
  let error;
  while (!error && asked === draft && draft.source?.unread) error = await read();
  if (error?.passing || error?.status === 401) throw error;
  return asked.document;
}
