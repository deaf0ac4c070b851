// Controls that wait: for a press to be over, for a confirmation, or for the host's answer.

import { isPressOver } from "../presses.js";

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export async function pressIsOver() {
  while (!isPressOver()) await pause(50);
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

export const ifSure = (question, action) => once(async () => (await confirmed(question)) && action());

// A summary's click handler. The `toggle` event comes later, and on a busy machine a reload may be first.
export const folding = (note) => ({ currentTarget }) => note(!currentTarget.parentElement.open);
