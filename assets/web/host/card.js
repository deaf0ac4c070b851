// A card on the projector. One that is too long to read on one screen is shown in parts, in turn.

import { h } from "../dom.js";
import { say } from "../words.js";
import { lengthOf } from "./parts.js";

// Enough for a question, eight answers and a fact of 300 characters each.
const MOST_CHARACTERS = 3000;
const PART_MS = 30_000;
const LONG_QUESTION = 60;
const SHORT_SECOND_HALF = /(?<= )(?=[=→] .{1,30}$)/;

export class CardParts {
  #redraw;
  #shown = null;
  #turns = 0;
  #timer;

  constructor(redraw) {
    this.#redraw = redraw;
  }

  // What to draw now. Each card, and its reveal, begins with the first part.
  partOf(card) {
    const shown = JSON.stringify([card.number, card.text, card.revealed]);
    if (shown !== this.#shown) this.#goTo(0);
    this.#shown = shown;
    const parts = split(card);
    const index = this.#turns % parts.length;
    return { ...card, ...parts[index], part: index + 1, parts: parts.length };
  }

  turn() {
    this.#goTo(this.#turns + 1);
    this.#redraw();
  }

  #goTo(turns) {
    this.#turns = turns;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.turn(), PART_MS);
  }
}

function split({ text, answers, fact = "" }) {
  const length = text.length + answers.reduce((sum, answer) => sum + answer.text.length, 0);
  if (length + fact.length <= MOST_CHARACTERS) return [{ answers, fact }];
  const groups = length <= MOST_CHARACTERS ? [answers] : [answers.slice(0, 4), answers.slice(4)];
  const parts = groups.map((group) => ({ answers: group, fact: "" }));
  return fact ? [...parts, { answers: [], fact }] : parts;
}

function inHalves(text) {
  const cut = text.search(SHORT_SECOND_HALF);
  return cut < 0 ? text : [text.slice(0, cut), h("em", {}, text.slice(cut))];
}

export function cardPart({ text, answers, revealed, answered, followed, fact, part, parts }, onPaper) {
  const length = lengthOf(answers);
  const isCounted = revealed && !followed && answered > 0;
  const answer = ({ label, text, right, kept, out }) =>
    h(
      "li",
      {
        class: [revealed && (right ? "right" : "wrong"), out && "out"].filter(Boolean).join(" "),
        "--kept": isCounted ? kept / answered : 0,
      },
      label && h("b", { class: "label" }, label),
      revealed && h("i", { role: "img", "aria-label": say(right ? "right" : "wrong") }, right ? "✓" : "✗"),
      h("span", {}, inHalves(text)),
      isCounted && h("small", {}, say(length === "prose" ? "progress" : "kept_by", { n: kept, of: answered })),
    );
  const rule = onPaper ? `${say("rule")} ${say("rule_paper")}` : say("rule");
  return [
    h("h1", { class: text.length > LONG_QUESTION ? "question long" : "question" }, text),
    answers.length > 0 && h("ul", { class: `answers ${length}`, "--rows": answers.length / 2 }, answers.map(answer)),
    h("p", { class: revealed ? "fact" : "fact rule" }, (revealed ? fact : rule).split("\n").map((line) => h("span", {}, line))),
    parts > 1 && h("p", { class: "part" }, say("part_of", { n: part, of: parts })),
  ];
}
