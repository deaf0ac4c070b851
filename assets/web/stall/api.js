// The stall page's requests, and its regular look at the handheld, where visitors may be playing.

import { $ } from "../dom.js";
import { admits, showLock } from "../lock.js";
import { ask, deadline } from "../requests.js";
import { turns } from "../turns.js";

const GLANCE_MS = 3000;
const PATIENCE_MS = 60_000;
const watchers = [];
const nextTurn = turns();
let timer;

export async function request(method, path, body, patience = PATIENCE_MS) {
  try {
    return await ask(method, path, body, deadline(patience));
  } catch (error) {
    if (error.status === 401) showLock("#lock");
    throw error;
  }
}

export const get = async (path) => (await request("GET", path)).json();

/** For a change. Whatever the answer, the page is up to date when this ends. */
export async function post(path, message) {
  try {
    return await (await request("POST", path, JSON.stringify(message))).json();
  } finally {
    await glance();
  }
}

/** `show` gets the stall's state after each look, and may ask for more. */
export const watch = (show) => watchers.push(show);

/** The page itself shows a failure. Of looks that overlap, the latest wins. */
export async function glance() {
  const isLatest = nextTurn();
  clearTimeout(timer);
  let isReachable = true;
  try {
    if (!$("#main").hidden || admits(await get("session"))) {
      const state = await get("state");
      if (!isLatest()) return;
      showLock(null);
      await Promise.all(watchers.map((show) => show(state)));
    }
  } catch (error) {
    if (!error.status && !error.passing) console.error(error);
    isReachable = !error.passing;
  }
  if (!isLatest()) return;
  $("#unreachable").hidden = isReachable;
  if (!document.hidden) timer = setTimeout(glance, GLANCE_MS);
}
