// Requests to the firmware. A refusal becomes an Error that carries the answer's fields.

import { $, h } from "../dom.js";
import { fetchInLanguage, say } from "../words.js";
import { attempt } from "./page.js";

const RETRY_MS = 2000;
const PATIENCE_MS = 660_000; // the server gives up first
let waiting = 0;

/** `turn` ends a request that a later one has made useless: the server works on one at a time. */
export async function request(method, path, body, turn) {
  document.body.classList.toggle("busy", ++waiting > 0);
  try {
    const signal = turn?.signal ?? AbortSignal.timeout(PATIENCE_MS);
    const response = await fetchInLanguage(`api/${path}`, { method, body, signal }).catch(() => {
      throw Object.assign(new Error(say("no_answer")), { passing: true });
    });
    if (response.ok) return response;
    const { status } = response;
    const fields = await response.json().catch(() => null);
    // The deck page's own refusals are JSON. Any other 401 is from the host's login in front of it.
    if (status === 401) showLock(fields ? "#lock" : "#logged-out");
    const message = fields?.error ?? say("bad_answer", { status });
    throw Object.assign(new Error(message), fields, { status, passing: status >= 500 });
  } finally {
    document.body.classList.toggle("busy", --waiting > 0);
  }
}

export const get = async (path) => (await request("GET", path)).json();
export const send = (path, message, turn) => request("POST", path, JSON.stringify(message), turn);
export const post = async (path, message, turn) => (await send(path, message, turn)).json();

/** Repeats a request that changes nothing, if its failure may pass and it is still wanted. */
export function retryLater(error, isWanted, action) {
  if (error.passing) setTimeout(attempt(() => isWanted() && action()), RETRY_MS);
}

export async function save(response) {
  const name = response.headers.get("Content-Disposition").split("UTF-8''")[1];
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: decodeURIComponent(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Shows one of the two locks in place of the page, or with null the page. The draft is kept. */
export function showLock(lock) {
  const isNew = lock && $(lock).hidden;
  for (const id of ["#lock", "#logged-out"]) $(id).hidden = id !== lock;
  $("#main").hidden = Boolean(lock);
  if (!isNew) return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  $(lock).querySelector("input, a").focus();
}
