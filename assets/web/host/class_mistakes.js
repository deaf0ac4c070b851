// The answers that the class keeps getting wrong, the worst first, under their questions.

import { $, fillWhenChanged, h } from "../dom.js";
import { say } from "../words.js";
import { showFolded } from "./class_lists.js";

export function showMistakes({ lessons, mistakes, mistake_count: count }) {
  const isNew = !lessons.some((lesson) => lesson.most);
  const none = say(isNew ? "no_mistakes_yet" : "no_mistakes");
  const cut = count > mistakes.length ? ` ${say("only_the_worst", { count: mistakes.length })}` : "";
  $("#mistakes-help").textContent = count ? say("mistakes_help", { count }) + cut : none;
  showFolded($("#all-mistakes"), mistakes, (some) => fillWhenChanged($("#mistakes"), some, () => byQuestion(some)));
}

function byQuestion(mistakes) {
  const questions = new Set(mistakes.map((mistake) => mistake.question));
  return [...questions].flatMap((question) => [
    h("h3", {}, question),
    h("ul", {}, mistakes.filter((mistake) => mistake.question === question).map(item)),
  ]);
}

function item({ answer, right, mistaken, answered, times }) {
  const facts = [
    say(right ? "thrown_out" : "believed", { n: mistaken, of: answered }),
    times > 1 && say("in_a_row", { count: times }),
  ];
  return h(
    "li",
    {},
    h("span", { class: `tag ${right ? "right" : "wrong"}` }, answer),
    h("small", { class: "quiet" }, facts.filter(Boolean).join(" · ")),
  );
}
