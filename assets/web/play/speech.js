// What a screen reader is told, beyond what it finds on the page.

import { $, h, setText } from "../dom.js";
import { say } from "../words.js";

const KEPT_ANNOUNCEMENTS = 3;

export const write = (element, text) => setText(element, text || "");

// Each is a new element, so that the same words can be said twice.
export function announce(...sentences) {
  const announcer = $("#announcer");
  announcer.append(h("p", {}, sentences.filter(Boolean).join(" ")));
  if (announcer.children.length > KEPT_ANNOUNCEMENTS) announcer.firstChild.remove();
}

// Or whoever reads on to the end of the page finds those of an earlier screen.
export const forgetAnnouncements = () => $("#announcer").replaceChildren();

export const nameOf = (answer) => `${answer.label}: ${answer.text}`;

export const scoreOf = (lesson) => say("bird_on", { n: lesson.score, of: lesson.spaces });

// The status is left out if it has just taken the focus, and so is being read already.
export function announceResult({ phase, lesson, card }, isStatusRead) {
  if (phase === "answering") return;
  const status = !isStatusRead && $("#status").textContent;
  const right = card.answers.filter((answer) => answer.right).map(nameOf);
  if (right.length) announce(status, scoreOf(lesson), say("right_ones", { answers: right.join("; ") }), card.fact);
  else if (status) announce(status);
}
