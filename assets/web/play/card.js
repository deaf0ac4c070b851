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
  card.answers.forEach((answer, place) => {
    const button = $("#answers").children[place];
    button.setAttribute("aria-pressed", answer.out);
    button.setAttribute("aria-disabled", !isOpen);
    button.classList.toggle("under-way", moves.isUnderWay({ label: answer.label }));
    showVerdict(button, answer, phase === "revealed");
  });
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

// A team that ran out of time has neither kept nor thrown out anything.
function showVerdict(button, { right, out }, isScored) {
  const isSlip = isScored && right === out;
  const marks = { right: right === true, wrong: right === false, slip: isSlip, won: isScored && right && !out };
  for (const [name, isOn] of Object.entries(marks)) button.classList.toggle(name, isOn);
  const [plain, slip] = right ? ["right", "right_but_out"] : ["wrong", "wrong_but_kept"];
  write(button.querySelector(".verdict"), right !== undefined && say(isSlip ? slip : plain));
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
