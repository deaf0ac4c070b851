// Asking before something is replaced or removed. The browser's own box cannot name its buttons.

import { $, fill, h } from "../dom.js";
import { say } from "../words.js";
import { markFocus } from "./focus.js";

/** Resolves to the key of the button that was pressed, or to null. The way out has the focus. */
export function confirm(question, keys, wayOut = "cancel") {
  const [dialog, refocus] = [$("#confirm"), markFocus($("#choose") ?? $("#to-decks"))];
  return new Promise((resolve) => {
    const answer = (key) => {
      dialog.onclose = null;
      dialog.close();
      refocus();
      resolve(key);
    };
    const choices = keys.map((key) => h("button", { type: "button", onclick: () => answer(key) }, say(key)));
    const cancel = h("button", { type: "button", autofocus: "", onclick: () => answer(null) }, say(wayOut));
    $("#confirm-question").textContent = question;
    fill($("#confirm-buttons"), choices, cancel);
    dialog.onclose = () => dialog.open || answer(null);
    dialog.showModal();
  });
}
