// The projector's keys, which are those that a presenter's clicker sends.

import { $ } from "../dom.js";
import { DOUBLE_PRESS_MS } from "../presses.js";
import { projectCode, runningStage, state } from "./live.js";

const STEP_KEYS = [" ", "ArrowRight", "PageDown"];
const TURNING_KEYS = ["ArrowLeft", "PageUp"];
const HINT_MS = 4000;

export function listenToClicker(nextStep, cardParts) {
  // Some clickers repeat a held button as new presses, so a press needs a quiet moment before it.
  let lastKeyAt = -Infinity;
  addEventListener("keydown", ({ key, repeat, timeStamp, ctrlKey, metaKey, altKey }) => {
    const isCodeKey = key.toLowerCase() === "c";
    if (ctrlKey || metaKey || altKey) return;
    if (TURNING_KEYS.includes(key) && !repeat) cardParts.turn();
    if (!isCodeKey && !STEP_KEYS.includes(key)) return;
    const isRepeat = repeat || timeStamp - lastKeyAt < DOUBLE_PRESS_MS;
    lastKeyAt = timeStamp;
    if (isRepeat || !runningStage()) return;
    if (state.room.read_only) sayWhyNothingHappens();
    else if (isCodeKey) projectCode(state.stage, !state.projector.code);
    else nextStep.press();
  });
}

let hintTimer;
function sayWhyNothingHappens() {
  clearTimeout(hintTimer);
  $("#read-only").hidden = false;
  hintTimer = setTimeout(() => ($("#read-only").hidden = true), HINT_MS);
}
