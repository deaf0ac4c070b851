// A double click, a double tap or a bouncing key is one press, whatever the second lands on.

const DOUBLE_MS = 500;
const REACH_PX = { mouse: 4, touch: 24, pen: 12 };
const PRESSABLE = "button, a, summary, [type=checkbox], label:has([type=checkbox])";
let last = null; // the click that last worked a control, until anything is typed
let pointer = "mouse";
let ignoring = false;

const isSoon = (event) => event.timeStamp - last.timeStamp < DOUBLE_MS;
const byKeyboard = (click) => click.detail === 0;

function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onMouseDown(event) {
  const isNear = () => Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) <= REACH_PX[pointer];
  // `detail` follows the system's own double-click time, but not every browser counts taps.
  ignoring = last !== null && !byKeyboard(last) && (event.detail > 1 || (isSoon(event) && isNear()));
  if (ignoring) ignore(event);
  else last = null;
}

function onClick(event) {
  if (!event.isTrusted) return;
  if (ignoring) ignore(event);
  else if (event.target.closest(PRESSABLE)) last ??= event; // a label passes its click on
  ignoring = false;
}

function onKeyDown(event) {
  ignoring = false;
  const activates = event.key === "Enter" || (event.key === " " && event.target.matches(PRESSABLE));
  if (activates && last && byKeyboard(last) && (event.repeat || isSoon(event))) ignore(event);
  else last = null;
}

function onInput(event) {
  if (event.target.type !== "checkbox") last = null;
}

export function ignoreSecondPresses() {
  addEventListener("pointerdown", (event) => (pointer = event.pointerType || "mouse"), true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("input", onInput, true);
}
