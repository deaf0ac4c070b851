import { $, fillWhenChanged, h } from "../dom.js";
import { loadWords, reloadOnLanguageChange, say } from "../words.js";
import { PROJECTOR_LOGIN, follow, state } from "./live.js";

const SIDE_BY_SIDE = 3;
const PAGE_SECONDS = 12;
let turns = 0;

function render() {
  const first = (turns % Math.ceil(state.board.length / SIDE_BY_SIDE || 1)) * SIDE_BY_SIDE;
  const tables = state.board.slice(first, first + SIDE_BY_SIDE);
  $("#ties").hidden = !tables.length;
  fillWhenChanged($("#tables"), tables, () => (tables.length ? tables.map(table) : h("p", {}, say("no_scores"))));
}

function table({ deck, side, cards, entries }) {
  const row = ({ initials, points, newest }, place) =>
    h(
      "li",
      { class: newest && "newest", "--share": points / (cards * 4) },
      h("i", {}, place + 1),
      h("span", {}, initials),
      h("b", {}, points),
    );
  return h(
    "section",
    { "data-side": side },
    h("h2", {}, deck),
    h("p", {}, `${say(side)} · ${say("card_count", { count: cards })}`),
    h("ol", {}, entries.map(row)),
  );
}

reloadOnLanguageChange();
await loadWords(["host", "projector"]);

setInterval(() => (turns++, render()), PAGE_SECONDS * 1000);
history.replaceState(null, "", location.pathname); // it may hold the projector code
follow(render, PROJECTOR_LOGIN);
