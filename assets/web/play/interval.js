// The screens without a card: before a lesson, between cards, and the rating.

import { $, fillWhenChanged, h } from "../dom.js";
import { say } from "../words.js";
import { write } from "./speech.js";

// Each burst's place on the screen, in percent, and the zone whose colour it has.
const BURSTS = [
  [20, 18, "fireworks"],
  [78, 12, "on-track"],
  [50, 8, "applause"],
  [86, 40, "success"],
  [12, 46, "rookies"],
  [70, 84, "fireworks"],
  [26, 88, "applause"],
];
const SPARKS = 14;

export function drawInterval(view) {
  const { rating } = view;
  const [headline, detail] = rating ? rating.text.split("\n") : wordsFor(view);
  write($("#headline"), headline);
  write($("#detail"), detail);
  write($("#total"), rating && say("total", { n: rating.score, of: rating.most }));
  $("#interval").className = `middle ${rating?.tier ?? ""}`;
  const isPerfect = rating?.tier === "fireworks";
  fillWhenChanged($("#fireworks"), isPerfect, () => isPerfect && BURSTS.map(burst));
}

function wordsFor({ phase, team, lesson }) {
  if (phase === "lobby") return [team.name, say("wait_for_lesson")];
  if (phase === "waiting") return [lesson.title, say("wait_for_card")];
  if (phase === "over") return [say("over"), say("wait_for_next_lesson")];
  return [say("connecting")];
}

const burst = ([x, y, zone], turn) =>
  h(
    "div",
    { class: zone, "--x": `${x}%`, "--y": `${y}%`, "--turn": turn },
    Array.from({ length: SPARKS }, (_, spark) => h("i", { "--angle": `${spark / SPARKS}turn` })),
  );
