// The question, its eight answers with their markers and holes, and the fact.

import { $, fillWhenChanged, h } from "../dom.js";
import { say } from "../words.js";
import { write } from "./speech.js";

const LONG_QUESTION = 70;
// From the roomiest on. card.css has the layouts.
const LAYOUTS = ["words", "phrases", "narrow", "list", "prose"];
const MOST_LINES = { words: 2, phrases: 3, narrow: 3, list: 3 };

export function drawCard({ phase, card }, moves, isSettling) {
  write($("#topic"), card.topic);
  write($("#question"), card.text);
  $("#question").classList.toggle("long", card.text.length > LONG_QUESTION);
  write($("#fact"), card.fact);

  // The buttons last as long as the card, and so keep the focus.
  const texts = card.answers.map(({ label, text }) => ({ label, text }));
  fillWhenChanged($("#answers"), texts, () => texts.map((answer, place) => answerButton(answer, place, moves)));
  const isOpen = phase === "answering" && !isSettling;
  card.answers.forEach((answer, place) => updateButton($("#answers").children[place], answer, moves, isOpen));
  $("#answers").classList.toggle("template", "right" in card.answers[0]);
  fit();
}

const answerButton = ({ label, text }, place, moves) =>
  h(
    "button",
    { "data-button": label, "--place": place, onclick: () => moves.toggle(label) },
    h("b", { class: "label" }, label),
    " ",
    h("span", { class: "words" }, h("span", { class: "text", dir: "auto" }, text), " ", h("small", { class: "verdict" })),
    h("span", { class: "marker", "aria-hidden": "true" }),
  );

function updateButton(button, answer, moves, isOpen) {
  button.setAttribute("aria-pressed", answer.out);
  button.setAttribute("aria-disabled", !isOpen);
  button.classList.toggle("under-way", moves.isUnderWay({ label: answer.label }));
  button.classList.toggle("right", answer.right === true);
  button.classList.toggle("wrong", answer.right === false);
  write(button.querySelector(".verdict"), "right" in answer && verdictOn(answer));
}

function verdictOn({ right, out }) {
  if (right) return say(out ? "right_but_out" : "right");
  return say(out ? "wrong" : "wrong_but_kept");
}

// Takes the first layout in which no word is split, and no answer runs to many lines.
let fittedTo = null;
function fit() {
  const answers = $("#answers");
  const content = [answers.shown, innerWidth].join();
  if (content === fittedTo || $("#card").hidden) return;
  fittedTo = content;
  const texts = [...answers.querySelectorAll(".text")];
  for (const layout of LAYOUTS) {
    answers.dataset.layout = layout;
    const mostHeight = (MOST_LINES[layout] + 0.5) * parseFloat(getComputedStyle(texts[0]).lineHeight);
    if (texts.every((text) => text.scrollWidth <= text.clientWidth && text.clientHeight < mostHeight)) return;
  }
}

addEventListener("resize", fit);
