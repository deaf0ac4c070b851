// The strip under the card: the markers still in hand, what to do now, and the button that does it.

import { $, fillWhenChanged, h } from "../dom.js";
import { say } from "../words.js";
import { write } from "./speech.js";

export function drawTurn(view, moves, isSettling) {
  const { phase, card } = view;
  const isAnswering = phase === "answering";
  write($("#status"), moves.hint ? say(moves.hint) : statusOf(view));
  $("#status").classList.toggle("hint", Boolean(moves.hint));

  const inHand = isAnswering ? card.markers_left : 0;
  fillWhenChanged($("#tray"), inHand, () => Array.from({ length: inHand }, () => h("span", { class: "marker" })));

  $("#check").hidden = !isAnswering;
  write($("#check"), say(moves.isUnderWay({ type: "check" }) ? "sending" : "check"));
  $("#check").classList.toggle("idle", !card.can_check);
  // A check may follow the fourth marker before the host has answered that.
  $("#check").setAttribute("aria-disabled", isSettling || !(card.can_check || moves.areUnderWay));

  $("#go-on").hidden = !view.can_go_on;
  write($("#go-on"), say(moves.isUnderWay({ type: "go_on" }) ? "sending" : "go_on"));
  $("#go-on").setAttribute("aria-disabled", isSettling);
}

function statusOf({ phase, card }) {
  if (phase === "checked") return say("wait_for_others");
  if (phase === "timed out") return say("time_up");
  if (phase === "revealed") return say("points", { count: card.points });
  if (card.can_check) return say("ready_to_check");
  const hasBegun = card.answers.some((answer) => answer.out);
  return hasBegun ? say("markers_left", { count: card.markers_left }) : say("rule");
}
