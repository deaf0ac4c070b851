// Having the draft's file or pasted cells read. What was corrected on the page outlasts each reading.

import { $ } from "../dom.js";
import { say } from "../words.js";
import { request, retryLater } from "./api.js";
import { asQuery, clearChoices, showChoices } from "./choices.js";
import { merge, sameDeck } from "./documents.js";
import { draft, update } from "./draft.js";
import { turns } from "./page.js";
import { showDeck } from "./workspace.js";

const LARGEST_FILE = 20 * 1024 * 1024;
const LARGEST_STORED_FILE = 512 * 1024;
const largeFiles = new Map(); // by the key in their source, until the page is left
const nextTurn = turns();

const newSource = (parts) => ({ choices: { shape: "", encoding: "", columns: [] }, document: null, unread: true, ...parts });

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

/** Resolves to { answer } or { error }. */
export async function examine(source, lang) {
  const query = new URLSearchParams([["name", source.name], ["lang", lang], ...asQuery(source.choices)]);
  try {
    if (!bodyOf(source)) throw new Error(say("drop_again", { name: source.name }));
    return { answer: await (await request("POST", `read?${query}`, bodyOf(source))).json() };
  } catch (error) {
    return { error };
  }
}

/** Resolves to the error, if there is one. `known` is what `examine` has just found. */
export async function read(known) {
  const [isLast, { source }] = [nextTurn(), draft];
  if (!source || !(source.unread || bodyOf(source))) return null;
  const isWanted = () => isLast() && draft.source === source;
  const { answer, error } = known ?? (await examine(source, draft.language));
  if (!isWanted()) return error;
  if (answer) accept(answer);
  else if (error.status !== 401) refuse(error);
  if (error) retryLater(error, isWanted, read);
  return error;
}

function accept({ document, reading, review, choices }) {
  const { source } = draft;
  const merged = source.document ? merge(source.document, draft.document, document) : document;
  const isNews = !draft.document || !sameDeck(merged, draft.document);
  update({ source: { ...source, document, unread: false }, document: isNews ? merged : draft.document });
  report("", reading);
  if (choices) showChoices(source, { shape: choices.shape, columns: choices.columns.map((n) => n + 1) }, choices.labels);
  else clearChoices();
  showDeck(sameDeck(merged, document) ? review : null);
}

function refuse(error) {
  const { source } = draft;
  const problem = error.unclear ? say("unclear", { problem: error.message }) : error.message;
  report(draft.document && source.unread ? say("last_read", { problem }) : problem);
  const hasChosen = asQuery(source.choices).some(([, value]) => value);
  if (error.unclear || hasChosen) showChoices(source, source.choices, error.labels?.length ? error.labels : undefined);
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
