// Keeping the keyboard's place while dialogs close and lists are rebuilt.

import { fill, fillWhenChanged } from "../dom.js";

const buttonsOf = (list) => [...(list?.querySelectorAll("button") ?? [])];

/** Gives a function that focuses the same control again, or what took its place in its list. */
export function markFocus(fallback) {
  const control = document.activeElement;
  const list = control.closest("ul");
  const place = buttonsOf(list).indexOf(control);
  return () => {
    const buttons = buttonsOf(list);
    const atPlace = buttons[Math.min(place, buttons.length - 1)];
    const sameName = [atPlace, ...buttons].find((button) => button?.ariaLabel === control.ariaLabel);
    [control, sameName, atPlace, fallback].find((element) => element?.offsetParent)?.focus();
  };
}

/** With `data`, the list is rebuilt only when that differs. */
export function refill(list, build, fallback, data) {
  const refocus = list.contains(document.activeElement) && markFocus(fallback);
  if (data) fillWhenChanged(list, data, build);
  else fill(list, build());
  if (refocus && !list.contains(document.activeElement)) refocus();
}
