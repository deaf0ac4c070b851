// Small helpers for the deck page.

import { $, fill, h } from "../dom.js";

const NOTICE_MS = 8000;
let noticeTimer;

export const language = () => $("#language").value;

/** `about` tells a screen reader which of many such buttons this is. */
export function button(text, about, action) {
  return h("button", { type: "button", "aria-label": `${text} ${about}`, onclick: attempt(action) }, text);
}

export function pictures(card) {
  const answers = `Right: ${card.right.join(", ")}. Wrong: ${card.wrong.join(", ")}.`;
  const texts = card.pictures.length > 1 ? [card.text, answers] : [`${card.text} ${answers}`];
  return card.pictures.map((src, n) => h("img", { src, alt: texts[n], class: "oled" }));
}

export function notify(text, { failed = false, link = null } = {}) {
  fill($("#notice"), text, link);
  $("#notice").classList.toggle("failed", failed);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => $("#notice").replaceChildren(), NOTICE_MS * (failed ? 3 : 1));
}

/** An event handler that shows its failure. */
export function attempt(action) {
  return async (event) => {
    try {
      await action(event);
    } catch (error) {
      notify(error.message, { failed: true });
    }
  };
}

export function afterTyping(action, milliseconds) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(attempt(action), milliseconds);
  };
}

/** Answers may overtake each other. Each call gives a test of whether it is still the last. */
export function turns() {
  let last = 0;
  return () => {
    const mine = ++last;
    return () => mine === last;
  };
}
