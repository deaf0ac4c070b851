// Notices, buttons and timing that the deck page's parts share.

import { $, fill, h } from "../dom.js";
import { say } from "../words.js";

const NOTICE_MS = 8000;
const running = new Set();
let noticeTimer;

export const isLocked = () => $("#main").hidden;

/** `about` tells a screen reader which of many such buttons this is. */
export function button(key, about, action) {
  const label = say("button_about", { button: say(key), about });
  return h("button", { type: "button", "aria-label": label, onclick: pressed(action, label) }, say(key));
}

export const caption = (entry) => (Array.isArray(entry) ? entry.slice(0, 2).filter(Boolean).join(" · ") : entry.text) || say("no_question");

/** For a notice, which a long row would make cover the page. */
export const shortCaption = (entry) => caption(entry).replace(/^(.{60}).{10,}/su, "$1…");

export function notify(text, { failed = false, link = null } = {}) {
  fill($("#notice"), text, link);
  $("#notice").classList.toggle("failed", failed);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => $("#notice").replaceChildren(), NOTICE_MS * (failed ? 3 : 1));
}

/** An event handler that shows its failure. For a 401 the lock already does. */
export function attempt(action) {
  return async (event) => {
    try {
      await action(event);
    } catch (error) {
      if (error.status !== 401) notify(error.message, { failed: true });
    }
  };
}

/** A button's handler. Until it has ended, another press of a button with that `name` does nothing. */
export function pressed(action, name = action) {
  return async (event) => {
    event.preventDefault();
    if (running.has(name)) return;
    running.add(name);
    event.currentTarget.focus(); // Safari leaves a clicked button without it
    if ($("#notice").classList.contains("failed")) notify("");
    await attempt(action)();
    running.delete(name);
  };
}

export function afterTyping(action, milliseconds) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(attempt(action), milliseconds);
  };
}
