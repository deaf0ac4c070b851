// A letter presses its answer. Enter checks or goes on, unless a control has the focus.

import { $ } from "../dom.js";
import { DOUBLE_PRESS_MS } from "../presses.js";

const isOnShow = (button) => !button.closest("[hidden]");

function buttonFor({ key, target }) {
  if (key === "Enter") return !target.closest("button, a") && [$("#check"), $("#go-on")].find(isOnShow);
  return [...$("#answers").children].find((button) => button.dataset.button === key?.toUpperCase());
}

export function listenToKeys() {
  let last = { key: null, at: -Infinity };
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const button = buttonFor(event);
    if (!button || !isOnShow(button) || button.getAttribute("aria-disabled") === "true") return;
    event.preventDefault();
    if (event.key === last.key && event.timeStamp - last.at < DOUBLE_PRESS_MS) return;
    last = { key: event.key, at: event.timeStamp };
    button.scrollIntoView({ block: "nearest" });
    button.click();
  });
}
