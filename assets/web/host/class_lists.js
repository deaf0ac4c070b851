// A long list shows its first items, until its button is pressed.

import { say } from "../words.js";

const AT_FIRST = 10;

// `draw` gets the items to show, now and after every press.
export function showFolded(button, items, draw) {
  const isOpen = button.getAttribute("aria-expanded") === "true";
  button.hidden = items.length <= AT_FIRST;
  button.setAttribute("aria-expanded", isOpen);
  button.textContent = say(isOpen ? "show_fewer" : "show_more", { count: items.length - AT_FIRST });
  button.onclick = () => {
    button.setAttribute("aria-expanded", !isOpen);
    showFolded(button, items, draw);
  };
  draw(isOpen ? items : items.slice(0, AT_FIRST));
}
