// The red bars of the teacher's pages: the host's troubles, and why a request was refused.

import { $, fillWhenChanged, h } from "../dom.js";

export const showTroubles = (troubles) =>
  fillWhenChanged($("#troubles"), troubles, () => troubles.map((text) => h("p", { class: "alarm" }, text)));

export function showError(message) {
  $("#error").textContent = message;
  $("#error").hidden = !message;
}
