// Writing or correcting one card or row, beside the picture that the display will show.

import { $, h } from "../dom.js";
import { say } from "../words.js";
import { post } from "./api.js";
import { afterTyping, pictures, turns } from "./page.js";

const EACH_KIND = 4;
const PLAIN_FIELDS = ["text", "side", "topic", "fact"];
const ROW_NAMES = { pairs: ["word", "partner"], members: ["item", "group"] };
const nextTurn = turns();

/** Resolves to what takes the entry's place: [entry], [] if it is deleted, or null if cancelled. */
export function edit(list, entry, ask) {
  const isQuestion = list === "question";
  const current = () => (isQuestion ? readQuestion(entry?.id) : [$("#row-first").value, $("#row-second").value]);
  const showPreview = () => preview({ list, entry: current(), ask });
  const doubt = isQuestion ? entry?.problem : entry?.[2];
  const [editKey, writeKey] = isQuestion ? ["edit_card", "write_card"] : ["edit_row", "write_row"];
  $("#editor-title").textContent = say(entry ? editKey : writeKey);
  $("#doubt").textContent = doubt ? say("doubt", { problem: doubt }) : "";
  $("#question-fields").hidden = !isQuestion;
  $("#row-fields").hidden = isQuestion;
  $("#editor-delete").hidden = !entry;
  $("#live").replaceChildren();
  $("#verdict").textContent = "";
  if (isQuestion) fillQuestion(entry ?? {});
  else fillRow(list, entry ?? ["", ""]);

  return new Promise((resolve) => {
    const finish = (result) => {
      resolve(result);
      $("#editor").close();
    };
    $("#editor-form").oninput = afterTyping(showPreview, 120);
    $("#editor-form").onsubmit = (event) => {
      event.preventDefault();
      finish([current()]);
    };
    $("#editor-delete").onclick = () => finish([]);
    $("#editor-cancel").onclick = () => finish(null);
    $("#editor").oncancel = () => resolve(null);
    $("#add-answer").onclick = () => addAnswer("", false).focus();
    $("#editor").showModal();
    showPreview();
  });
}

function fillQuestion(entry) {
  for (const name of PLAIN_FIELDS) $(`#${name}`).value = entry[name] ?? "";
  const { right = [], wrong = [] } = entry;
  const free = Math.max(0, 2 * EACH_KIND - right.length - wrong.length);
  const freeRight = Math.min(free, Math.max(0, EACH_KIND - right.length));
  $("#answers").replaceChildren();
  for (const text of [...right, ...Array(freeRight).fill("")]) addAnswer(text, true);
  for (const text of [...wrong, ...Array(free - freeRight).fill("")]) addAnswer(text, false);
}

function addAnswer(value, checked) {
  const n = $("#answers").children.length + 1;
  const name = say("answer", { n });
  const input = h("input", { value, "aria-label": name, placeholder: name });
  const mark = h("input", { type: "checkbox", checked, "aria-label": say("answer_is_right", { n }) });
  $("#answers").append(h("div", { class: "answer" }, input, h("label", {}, mark, " ", say("right"))));
  return input;
}

function readQuestion(id = "") {
  const entry = { id, right: [], wrong: [] };
  for (const name of PLAIN_FIELDS) entry[name] = $(`#${name}`).value;
  for (const answer of $("#answers").children) {
    const [input, mark] = answer.querySelectorAll("input");
    if (input.value.trim()) entry[mark.checked ? "right" : "wrong"].push(input.value);
  }
  return entry;
}

function fillRow(list, row) {
  [$("#row-first-name").textContent, $("#row-second-name").textContent] = ROW_NAMES[list].map((key) => say(key));
  [$("#row-first").value, $("#row-second").value] = row;
}

async function preview(message) {
  const isLast = nextTurn();
  const card = await post("preview", message).catch((error) => ({ problem: error.message }));
  if (!isLast()) return;
  if (card.pictures) $("#live").replaceChildren(...pictures(card));
  $("#verdict").textContent = card.problem ? say("not_ready", { problem: card.problem }) : say("ready");
  $("#verdict").className = card.problem ? "problem" : "good";
}
