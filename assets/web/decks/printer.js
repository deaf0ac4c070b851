// Downloading a deck as the printed table game.

import { $ } from "../dom.js";
import { turns } from "../turns.js";
import { say } from "../words.js";
import { get, post, request, save } from "./api.js";
import { draft } from "./draft.js";
import { markFocus } from "./focus.js";
import { isLocked } from "./page.js";
import { currentDeck } from "./reading.js";
import { recall, remember } from "./storage.js";

const POLL_MS = 300;
const nextTurn = turns();
let opened = recall("printer"); // { title, deck, choices } while the dialog is open

const chosen = () => ({ paper: $("#paper").value, cards: $("#print-cards").value.trim(), parts: $("#parts").checked });
const isWorking = () => !$("#progress").hidden;

/** `deck` is null for the draft's. The paper stays as it was, but a range belongs to one deck. */
export function print(title, deck) {
  keep({ title, deck, choices: { ...chosen(), cards: "" } });
  showPrinter();
}

function keep(dialog) {
  opened = dialog;
  remember("printer", dialog);
}

export function showPrinter() {
  if (!opened || !(opened.deck || draft.document)) return;
  const [dialog, isLast, refocus] = [$("#printer"), nextTurn(), markFocus($("#print-builtin"))];
  const { title, deck, choices } = opened;
  $("#printer-title").textContent = say("print_title", { name: title });
  [$("#paper").value, $("#print-cards").value, $("#parts").checked] = [choices.paper, choices.cards, choices.parts];
  $("#printer-form").oninput = () => keep({ title, deck, choices: chosen() });
  $("#printer-form").onsubmit = (event) => {
    event.preventDefault();
    if (!isWorking()) download(deck, () => isLast() && dialog.open);
  };
  const close = () => {
    dialog.onclose = null;
    dialog.close();
    keep(null);
    refocus();
  };
  $("#printer-close").onclick = dialog.oncancel = close;
  dialog.onclose = () => dialog.open || isLocked() || close();
  show("");
  if (!dialog.open) dialog.showModal();
}

async function download(deck, isWanted) {
  show(say("making_pdf"), { working: true });
  try {
    await makePdf(deck ?? { document: await currentDeck() }, isWanted);
    if (isWanted()) show(say("pdf_done"));
  } catch (error) {
    if (isWanted()) show(error.message, { failed: true });
  }
}

async function makePdf(deck, isWanted) {
  const path = `print/${(await post("print", { ...deck, ...chosen(), cards: chosen().cards || "all" })).job}`;
  window.onpagehide = () => isWorking() && fetch(`api/${path}`, { method: "DELETE", keepalive: true });
  while (isWanted()) {
    const { done, total, ready } = await get(path);
    if (ready) return save(await request("GET", `${path}/pdf`));
    if (total && isWanted()) {
      $("#print-status").textContent = say("page_of", { n: done, of: total });
      Object.assign($("#progress"), { max: total, value: done });
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  return request("DELETE", path);
}

function show(text, { working = false, failed = false } = {}) {
  $("#print-status").textContent = text;
  $("#print-status").className = failed ? "problem" : "";
  $("#progress").removeAttribute("value");
  $("#progress").hidden = !working;
  $("#make-pdf").setAttribute("aria-disabled", working); // a disabled button would lose the focus
}
