// A team shares its phone, and a browser makes no click of a tap while another finger is down.

import { DOUBLE_PRESS_MS, pressOnce } from "../presses.js";

// For each finger on the screen: when it landed, and whether it has had company.
const fingers = new Map();

function onDown({ pointerType, pointerId, isPrimary, timeStamp }) {
  if (pointerType !== "touch") return;
  if (isPrimary) fingers.clear();
  fingers.set(pointerId, { at: timeStamp });
  if (!isPrimary) for (const finger of fingers.values()) finger.isShared = true;
}

// One that stayed for long was only holding the phone.
function onUp(event) {
  const finger = fingers.get(event.pointerId);
  fingers.delete(event.pointerId);
  if (finger?.isShared && event.timeStamp - finger.at < DOUBLE_PRESS_MS) pressOnce(event);
}

export function listenToFingers() {
  addEventListener("pointerdown", onDown);
  addEventListener("pointerup", onUp);
  addEventListener("pointercancel", ({ pointerId }) => fingers.delete(pointerId)); // it scrolls or zooms
}
