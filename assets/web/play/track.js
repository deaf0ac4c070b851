// The team's bird on its track.

import { $, fillWhenChanged, h } from "../dom.js";
import { tiersOfSpaces } from "../birds.js";
import { scoreOf, write } from "./speech.js";

let last = null;

export function drawTrack({ lesson, card }) {
  const { score, spaces, zones } = lesson;
  $("#race").setAttribute("aria-label", scoreOf(lesson));
  $("#race").style.setProperty("--spaces", spaces + 1);
  write($("#score"), String(score));
  fillWhenChanged($("#track"), [spaces, zones, score], () =>
    tiersOfSpaces(lesson).map((tier, space) => h("i", { class: space <= score ? `${tier} passed` : tier })),
  );
  if (score === last) return;
  // It hops a card's points one by one. After a reload, or in a new lesson, it is simply there.
  const hops = last !== null && score - last === card?.points ? card.points : 0;
  last = score;
  const runner = $("#runner");
  runner.style.setProperty("--space", score);
  runner.style.setProperty("--hops", hops);
  runner.replaceWith(runner.cloneNode(true)); // which starts its animation again
}
