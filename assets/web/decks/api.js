// Requests to the firmware. A refusal becomes an Error that carries the answer's fields.

import { $, h } from "../dom.js";
import { fetchInLanguage, say } from "../words.js";
import { cardLanguage } from "./page.js";

let waiting = 0;

export async function request(method, path, body) {
  document.body.classList.toggle("busy", ++waiting > 0);
  try {
    const response = await fetchInLanguage(`api/${path}`, { method, body }).catch(() => {
      throw new Error(say("no_answer"));
    });
    if (response.ok) return response;
    if (response.status === 401) showLock(true);
    const fields = await response.json().catch(() => ({ error: say("bad_answer", { status: response.status }) }));
    throw Object.assign(new Error(fields.error), fields, { status: response.status });
  } finally {
    document.body.classList.toggle("busy", --waiting > 0);
  }
}

export const get = async (path) => (await request("GET", path)).json();
export const send = (path, message) => request("POST", path, JSON.stringify({ lang: cardLanguage(), ...message }));
export const post = async (path, message) => (await send(path, message)).json();

export async function save(response) {
  const name = response.headers.get("Content-Disposition").split("UTF-8''")[1];
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: decodeURIComponent(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Shows the form for the access code in place of the page. The deck being edited is kept. */
export function showLock(locked) {
  $("#lock").hidden = !locked;
  $("#main").hidden = locked;
  if (!locked) return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  $("#code").focus();
}
