// The strip at the foot can hide whole answers, or the fact, and the card then looks complete.

import { $ } from "../dom.js";

const SLACK_PX = 16;

const hiddenHeight = () => $("#card").getBoundingClientRect().bottom - $("#dock").getBoundingClientRect().top;

export function drawMoreBelow() {
  $("#below").hidden = $("#card").hidden || hiddenHeight() < SLACK_PX;
}

$("#below").onclick = () => scrollBy({ top: Math.min(hiddenHeight(), innerHeight / 2), behavior: "smooth" });
for (const type of ["scroll", "resize"]) addEventListener(type, drawMoreBelow);
