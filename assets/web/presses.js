// A double click, a double tap, or a bouncing or held key is one press, whatever the second lands on.
// The exception is a `data-keypad`, where a quick press on another of its buttons is meant.

export const DOUBLE_PRESS_MS = 500;
const REACH_PX = { mouse: 8, touch: 24, pen: 12 };
const PRESSABLE = "button, a, summary, [type=checkbox], label";

// The press that last worked a control, until something else is done: its time, the control, and
// either the key or a test of whether the pointer is still in its place. At first it is the click
// on the link to this page.
let last = { at: -Infinity, isNear: () => false };
let lastKey = null;
let isKeyHeld = false;
let pointer = "mouse";
let ignoring = false;

const isSoon = (now) => last !== null && now - last.at < DOUBLE_PRESS_MS;

// Not by `:has()`, which throws in Safari before 15.4.
function controlAt(target) {
  const control = target.closest(PRESSABLE);
  return control?.matches("label") && control.control?.type !== "checkbox" ? null : control;
}

const takesPress = (control, now) =>
  control.getAttribute("aria-disabled") !== "true" && !(control === last?.control && isSoon(now));

const lastKeypad = () => last?.control?.closest("[data-keypad]");

function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

// `detail` follows the system's own double-click time, but not every browser counts taps. Some
// count them across a whole keypad.
function isSecondPress(event) {
  const [control, keypad] = [controlAt(event.target), lastKeypad()];
  if (keypad?.contains(control)) return control === last.control && isSoon(event.timeStamp);
  return (!keypad && event.detail > 1) || (isSoon(event.timeStamp) && last.isNear(event));
}

function onMouseDown(event) {
  ignoring = Boolean(last?.isNear) && isSecondPress(event);
  if (ignoring) ignore(event);
  else last = null;
}

function onClick(event) {
  if (!event.isTrusted) return;
  const control = controlAt(event.target);
  // A screen reader clicks with neither key nor pointer.
  const isVoid = ignoring || (control && !takesPress(control, event.timeStamp));
  ignoring = false;
  if (isVoid) ignore(event);
  // A label clicks twice.
  else if (control && (!isSoon(event.timeStamp) || lastKeypad()?.contains(control))) last = pressOf(event, control);
}

/** Clicks for a tap of which the browser may make no click. If it does, that is the second. */
export function pressOnce({ target, timeStamp, clientX, clientY }) {
  const control = controlAt(target);
  if (!control || !takesPress(control, timeStamp)) return;
  last = pressOf({ timeStamp, detail: 1, clientX, clientY }, control);
  control.click();
}

function pressOf({ timeStamp, detail, clientX, clientY }, control) {
  const isNear = (next) => Math.hypot(next.clientX - clientX, next.clientY - clientY) <= REACH_PX[pointer];
  return detail ? { at: timeStamp, control, isNear } : { at: timeStamp, key: lastKey, control };
}

function onKeyDown(event) {
  ignoring = false;
  [lastKey, isKeyHeld] = [event.key, true];
  const activates = event.key === "Enter" || event.key === " ";
  if (activates && event.key === last?.key && (event.repeat || isSoon(event.timeStamp))) ignore(event);
  else last = null;
}

function onInput(event) {
  if (event.target.type !== "checkbox") last = null;
}

// An open list lies over other controls, and closes on the first click.
function onChange({ target, isTrusted, timeStamp }) {
  if (isTrusted && target.matches("select")) last = { at: timeStamp, isNear: () => true };
}

// For what this cannot guard: the browser's own confirmation, or another page.
export const isPressOver = () => !isSoon(performance.now()) && !(isKeyHeld && last?.key);

addEventListener("pointerdown", (event) => (pointer = event.pointerType || "mouse"), true);
addEventListener("mousedown", onMouseDown, true);
addEventListener("click", onClick, true);
addEventListener("keydown", onKeyDown, true);
addEventListener("input", onInput, true);
addEventListener("change", onChange, true);
addEventListener("keyup", () => (isKeyHeld = false), true);
addEventListener("blur", () => (isKeyHeld = false));
