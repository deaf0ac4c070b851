// The seconds that are left for the card. It is the host that closes it.

import { $ } from "../dom.js";
import { say } from "../words.js";
import { announce, write } from "./speech.js";

const TICK_MS = 200;
const URGENT_SECONDS = 10;

let [deadline, whole, lastView, isWarningDue] = [null, 0, null, false];

const secondsLeft = () => Math.max(0, (deadline - performance.now()) / 1000);

export function drawCountdown(view) {
  if (view === lastView) return;
  lastView = view;
  const left = view.card ? view.lesson.left : 0;
  whole = view.lesson?.timer;
  // Views give whole seconds, so to follow each one would make the count stumble.
  if (!left) deadline = null;
  else if (deadline === null || Math.abs(left - secondsLeft()) > 1) deadline = performance.now() + left * 1000;
  isWarningDue = view.phase === "answering" && (isWarningDue || left > URGENT_SECONDS);
  tick();
}

function tick() {
  const timer = $("#timer");
  timer.hidden = deadline === null;
  if (timer.hidden) return;
  const count = Math.ceil(secondsLeft());
  write(timer, String(count));
  timer.style.setProperty("--left", secondsLeft() / whole);
  timer.classList.toggle("urgent", count <= URGENT_SECONDS);
  if (isWarningDue && count <= URGENT_SECONDS) {
    isWarningDue = false;
    announce(say("seconds_left", { count }));
  }
}

setInterval(tick, TICK_MS);
