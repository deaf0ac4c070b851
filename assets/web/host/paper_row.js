// One paper team's row of keys, A to H. It is one stop for Tab, and takes typed letters too.

import { h, setText } from "../dom.js";
import { say } from "../words.js";
import { MARKERS } from "./paper_entries.js";

const LABELS = [..."ABCDEFGH"];
export const isLabel = ({ key, ctrlKey, metaKey, altKey }) => !(ctrlKey || metaKey || altKey) && LABELS.includes(key?.toUpperCase());
const inOrder = (letters) => LABELS.filter((label) => letters.includes(label)).join("");

// `enter(letters)` is told each change, and undefined for "as it was saved".
export function paperRow(enter) {
  const key = (label, place) => h("button", { value: label, tabindex: place ? -1 : 0 }, label);
  const keys = h("span", { class: "keypad", role: "group" }, LABELS.map(key));
  const row = h("li", {}, h("span", { class: "who" }, h("b"), h("small", { role: "status" })), keys);
  keys.onclick = ({ target: { value: label } }) => {
    if (!label) return;
    const letters = row.draft ?? row.saved;
    enter(letters.includes(label) ? letters.replace(label, "") : inOrder(letters + label));
  };
  keys.onkeydown = (event) => {
    if (takeKey(event, row, enter)) event.preventDefault();
  };
  return row;
}

function takeKey(event, row, enter) {
  const { key, target, repeat, altKey } = event;
  if (altKey) return false; // with an arrow, it is the browser's Back
  const place = LABELS.indexOf(target.value);
  const focus = (other, at) => other?.querySelectorAll("button")[at]?.focus();
  if (isLabel(event)) {
    if (repeat) return true;
    // Typing starts afresh on a whole entry, so that any four letters replace it.
    const letters = inOrder((row.draft?.length < MARKERS ? row.draft : "") + key.toUpperCase());
    enter(letters);
    if (letters.length === MARKERS) focus(row.nextElementSibling, 0);
  } else if (key === "Backspace") {
    if (!repeat) enter((row.draft ?? row.saved).slice(0, -1));
  } else if (key === "Escape") enter(undefined);
  else if (key === "ArrowLeft") focus(row, place - 1);
  else if (key === "ArrowRight") focus(row, place + 1);
  else if (key === "ArrowUp") focus(row.previousElementSibling, place);
  else if (key === "ArrowDown") focus(row.nextElementSibling, place);
  else return false;
  return true;
}

export function updatePaperRow(row, { name, answers, saved, draft }) {
  Object.assign(row, { saved, draft });
  const [who, status, keys] = row.querySelectorAll("b, small, .keypad");
  who.textContent = name;
  keys.setAttribute("aria-label", say("thrown_out_by", { name }));
  answers.forEach(({ label, text }, place) => {
    const key = keys.children[place];
    key.title = text;
    key.setAttribute("aria-pressed", (draft ?? saved).includes(label));
    key.classList.toggle("still-counts", saved.includes(label));
  });
  row.dataset.state = draft !== undefined ? "draft" : saved ? "saved" : "empty";
  setText(status, statusOf(saved, draft));
}

function statusOf(saved, draft) {
  if (draft === undefined) return say(saved ? "saved" : "not_entered");
  return say("unsaved", { n: draft.length, of: MARKERS });
}
