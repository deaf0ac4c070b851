// A day's figures, from `figures_view` in firmware/stall/summary.py.
// The page links figures.css, and loads the catalogue's file for figures.

import { h } from "./dom.js";
import { language, say } from "./words.js";

const number = (value) => value.toLocaleString(language);
const tile = (name, value) => h("div", {}, h("dt", {}, name), h("dd", {}, value));
const averageOf = (day) => [number(day.average), " ", h("small", {}, say("figure_out_of", { most: number(day.out_of) }))];

export function figureTiles(day) {
  const average = day.finished ? averageOf(day) : "–";
  const languages = day.languages.map(({ name, games }) => h("small", {}, `${name}: ${number(games)}`));
  return [
    h(
      "dl",
      { class: "figures" },
      tile(say("figure_started"), number(day.started)),
      tile(say("figure_finished"), number(day.finished)),
      tile(say("figure_average"), average),
      tile(say("figure_languages"), languages.length ? languages : "–"),
      tile(say("figure_won"), number(day.won)),
      tile(say("figure_claimed"), number(day.claimed)),
    ),
    day.is_partial && h("p", { class: "faint" }, say("figure_partial")),
  ];
}

export const beliefsTitle = () => say("most_believed");

export const beliefList = ({ beliefs }) => h("ol", { class: "beliefs" }, beliefs.map(beliefItem));

function beliefItem({ question, answer, believed, shown }) {
  const times = say("times_believed", { believed: number(believed), shown: number(shown) });
  return h("li", {}, h("div", {}, question), h("strong", {}, answer), " ", h("span", { class: "faint" }, times));
}
