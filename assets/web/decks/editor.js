// The form for one card or row, beside the picture that the display will show.

import { $, h } from "../dom.js";
import { turns } from "../turns.js";
import { say } from "../words.js";
import { post, retryLater } from "./api.js";
import { fitHeights } from "./growing.js";
import { cardLanguage } from "./language.js";
import { afterTyping } from "./page.js";
import { everyPage } from "./pictures.js";

const EACH_KIND = 4;
const FIELDS = "textarea, input, select";
const PLAIN_FIELDS = ["text", "side", "topic", "fact"];
const ROW_NAMES = { pairs: ["word", "partner"], members: ["item", "group"] };
const nextTurn = turns();

/** What the form holds for an entry. Unlike the entry, it keeps empty answers and their order. */
export function fieldsOf(list, entry) {
  if (list !== "question") return entry?.slice(0, 2) ?? ["", ""];
  const { right = [], wrong = [] } = entry ?? {};
  const free = Math.max(0, 2 * EACH_KIND - right.length - wrong.length);
  const freeRight = Math.min(free, Math.max(0, EACH_KIND - right.length));
  const marked = (texts, empty, isRight) => [...texts, ...Array(empty).fill("")].map((text) => [text, isRight]);
  const answers = [...marked(right, freeRight, true), ...marked(wrong, free - freeRight, false)];
  return { ...Object.fromEntries(PLAIN_FIELDS.map((name) => [name, entry?.[name] ?? ""])), answers };
}

export function entryOf(fields, before) {
  if (Array.isArray(fields)) return fields;
  const { answers, ...plain } = fields;
  const marked = (wanted) => answers.filter(([text, isRight]) => text.trim() && isRight === wanted).map(([text]) => text);
  return { id: before?.id ?? "", ...plain, right: marked(true), wrong: marked(false) };
}

export function readFields() {
  if ($("#question-fields").hidden) return [$("#row-first").value, $("#row-second").value];
  const answers = [...$("#answers").children].map((answer) => answer.querySelectorAll("textarea, input"));
  return {
    ...Object.fromEntries(PLAIN_FIELDS.map((name) => [name, $(`#${name}`).value])),
    answers: answers.map(([input, mark]) => [input.value, mark.checked]),
  };
}

// A question with few answers plays only among others of its kind.
function settingsOf({ ask = "", match_case = false, question = [] }) {
  const isShort = ({ right = [], wrong = [] }) => right.length && wrong.length && right.length + wrong.length < 2 * EACH_KIND;
  return { ask, match_case, lang: cardLanguage(), short_questions: question.filter(isShort).length };
}

export function showEditor({ list, before }, fields, deck, onInput) {
  const isQuestion = list === "question";
  const settings = settingsOf(deck);
  const showPreview = () => $("#editor").open && preview({ list, entry: entryOf(readFields(), before), ...settings });
  const previewSoon = afterTyping(showPreview, 120);
  const doubt = isQuestion ? before?.problem : before?.[2];
  const [editKey, writeKey] = isQuestion ? ["edit_card", "write_card"] : ["edit_row", "write_row"];
  $("#editor-title").textContent = say(before ? editKey : writeKey);
  $("#doubt").textContent = doubt ? say("doubt", { problem: doubt }) : "";
  $("#question-fields").hidden = !isQuestion;
  $("#row-fields").hidden = isQuestion;
  $("#editor-delete").hidden = !before;
  $("#live").replaceChildren();
  $("#verdict").textContent = $("#verdict-note").textContent = "";
  if (isQuestion) fillQuestion(fields);
  else fillRow(list, fields);
  $("#editor-form").onkeydown = moveOnWithEnter;
  $("#editor-form").oninput = () => {
    onInput();
    previewSoon();
  };
  $("#add-answer").onclick = () => {
    addAnswer("", false).focus();
    onInput();
  };
  if (!$("#editor").open) $("#editor").showModal();
  fitHeights();
  showPreview();
}

// In the last field, the key goes on to the Save button and presses it.
function moveOnWithEnter(event) {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches(FIELDS)) return;
  const fields = [...event.target.closest("fieldset").querySelectorAll(FIELDS)];
  const next = fields.slice(fields.indexOf(event.target) + 1).find((field) => field.type.startsWith("text"));
  if (next) event.preventDefault();
  (next ?? $("#editor-save")).focus();
}

function fillQuestion(fields) {
  for (const name of PLAIN_FIELDS) $(`#${name}`).value = fields[name];
  $("#answers").replaceChildren();
  for (const [text, isRight] of fields.answers) addAnswer(text, isRight);
}

function addAnswer(value, checked) {
  const n = $("#answers").children.length + 1;
  const name = say("answer", { n });
  const input = h("textarea", { class: "growing", rows: 1, "aria-label": name, placeholder: name }, value);
  const mark = h("input", { type: "checkbox", checked, "aria-label": say("answer_is_right", { n }) });
  $("#answers").append(h("div", { class: "answer" }, input, h("label", {}, mark, " ", say("right"))));
  return input;
}

function fillRow(list, row) {
  [$("#row-first-name").textContent, $("#row-second-name").textContent] = ROW_NAMES[list].map((key) => say(key));
  [$("#row-first").value, $("#row-second").value] = row;
}

async function preview(message) {
  const isLast = nextTurn();
  try {
    const card = await post("preview", message);
    if (!isLast()) return;
    $("#live").replaceChildren(...everyPage(card));
    showVerdict(card.problem && say("not_ready", { problem: card.problem }), card.note);
  } catch (error) {
    if (isLast()) showVerdict(error.message);
    retryLater(error, () => isLast() && $("#editor").open, () => preview(message));
  }
}

function showVerdict(problem, note = "") {
  $("#verdict-note").textContent = note;
  $("#verdict").textContent = problem || say("ready");
  $("#verdict").className = problem ? "problem" : "good";
}
