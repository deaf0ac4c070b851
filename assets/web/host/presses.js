// Makes one press of a double click, a doubled key or a held key, on every control of a page.

import { h } from "../dom.js";

export const DOUBLE_PRESS_MS = 400;
const CONTROLS = "button, a, summary";

let last = { control: null, at: -Infinity };
let isEnterHeld = false;

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// Takes the second click, whatever has moved under the pointer by then.
function raiseShield(place) {
  const shield = h("div", { class: "shield", onmousedown: (event) => event.preventDefault(), ...place });
  document.body.append(shield);
  pause(DOUBLE_PRESS_MS).then(() => shield.remove());
}

function onClick(event) {
  const control = event.target.closest(CONTROLS);
  if (!control) return;
  const isRepeat = event.detail > 1 || (control === last.control && event.timeStamp - last.at < DOUBLE_PRESS_MS);
  last = { control, at: event.timeStamp };
  if (event.detail) raiseShield({ class: "shield spot", "--x": `${event.clientX}px`, "--y": `${event.clientY}px` });
  if (!isRepeat && control.ariaDisabled !== "true") return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onKeyDown(event) {
  if (event.key !== "Enter") return;
  isEnterHeld = true;
  if (event.repeat) event.preventDefault();
}

addEventListener("click", onClick, { capture: true });
addEventListener("keydown", onKeyDown, { capture: true });
addEventListener("keyup", () => (isEnterHeld = false));
addEventListener("blur", () => (isEnterHeld = false));
addEventListener("input", () => (last.control = null));
// An open list lies over other controls, and closes on the first click.
addEventListener("change", ({ target, isTrusted }) => isTrusted && target.matches("select") && raiseShield());

// To be awaited before showing what no shield can cover: a confirmation, or another page.
export async function pressIsOver() {
  while (isEnterHeld || performance.now() - last.at < DOUBLE_PRESS_MS) await pause(50);
}

export const confirmed = (question) => pressIsOver().then(() => confirm(question));

// Unlike `disabled`, this leaves the keyboard's focus where it is.
export async function disabledDuring(control, promise) {
  control.waits = (control.waits ?? 0) + 1;
  control.ariaDisabled = "true";
  try {
    return await promise;
  } finally {
    if (!--control.waits) control.ariaDisabled = null;
  }
}

// A click handler whose control takes no press until the action is done.
export const once = (action) => (event) => disabledDuring(event.currentTarget, action());
